### What a Mind Game table says around a move.

## The action bar

waiting =
    { $phase ->
        [draw] { $name } is drawing a sixth card.
        [start] { $name } is starting their Memory.
        [turn] { $name }’s turn.
        [pick] { $name } is choosing cards.
       *[meditating] { $name } is meditating.
    }
watching = You are watching. The first to reveal { $needed } Affinities wins.
tap-to-read = Tap any card, player or underlined word to read more.

nothing-there =
    { $source ->
        [memory] Your Memory is empty. It fills as you store cards under it.
        [being] No Being stands in front of you, so there is none to pick up.
       *[inspiration] The Inspiration Stack is empty, and is never reshuffled.
    }
nothing-to-pick-up =
    There is nothing to pick up: Inspiration and your Memory are empty, and you have no Being.

tap-lit-card = <b>Tap a lit card in your Hand.</b>
after-play = An Attack comes back to you. A Being stays on the table.
nothing-to-play = <b>You have nothing to play just now.</b>
# $count is the number of different Beings and Attacks in the Hand.
why-nothing =
    { $count ->
        [0] You hold no Being and no Attack.
       *[other] Tap a Being or an Attack to see why.
    }

your-move =
    { $wins ->
        [yes] <b>Your turn. </b>You have enough Affinities to win!
       *[no] <b>Your turn. </b>Do one of these.
    }
choices =
    { $playable ->
        [0] none playable
        [one] { $playable } choice
       *[other] { $playable } choices
    }

## A Meditation. $cards are the $count that it has drawn.

pick-up =
    { $count ->
        [0] No Chi to draw.
       *[other] You drew { $cards }.
    }
    Now pick up a card from:
# Here $count is how many cards a pick-up would show.
source-label =
    { $count ->
        [closed]
            { $source ->
                [being] none
               *[other] empty
            }
        [1] a new card
       *[other] see { $count }, keep 1
    }
picked-up = You picked up { $card }.
no-pick-up =
    { $count ->
        [0] { nothing-to-pick-up }
       *[other] You drew { $cards }. { nothing-to-pick-up }
    }
may-store = You may tap a card to store it under your Memory.
start-memory = <b>Tap a card in your Hand to start your Memory.</b>
second-step = Set-up, step 2 of 2. Affinities there still count toward a win.
store-it =
    { $memory ->
        [new] Start your Memory with { $card }?
       *[begun] Put { $card } under your Memory?
    }

## An Action. $type is `place` or `attack`.

on-whom =
    { $type ->
        [place] Who gets { $card }? It tells them:
       *[attack] Play { $card } on whom?
    }
target-label =
    { $prospect ->
        [blocked] will block
        [futile] no effect
       *[open] { $cost } Chi
    }
action =
    { $reach ->
        [all] { $card } on every rival
       *[other] { aimed }
    }
hint-action =
    { $reach ->
        [all] { $card } on all
       *[other] { aimed }
    }
aimed =
    { $type ->
        [place] { $card } in front of { $target }
       *[attack] { $card } on { $target }
    }
pay =
    { $count ->
        [0] Pay nothing
       *[other] Pay { $cards }
    }
skips = It skips { $names }.
blocks =
    { $reach ->
        [reflect] { $being } will turn this Attack back on you.
        [owner] { $being } will block this Attack, but only for them.
       *[all] { $being } will block this Attack.
    }
# An Attack is `idle` if it is known to come to nothing.
confirm-action =
    { $type ->
        [place] Pay and place
        [idle] Attack anyway
       *[attack] Pay and attack
    }

## Naming Affinities. $rivals are the $reached players who will be asked.

naming =
    { $order ->
        [surest] { name-to }, surest first: you stop at your first miss.
       *[any] { name-to }.
    }
name-to =
    { $reached ->
        [0] { name-amount }
       *[other] { name-amount } to { $rivals }
    }
name-amount =
    { $amount ->
        [1] <b>Name an Affinity</b>
        [any] <b>Name any Affinities</b>
       *[other] <b>Name up to { $amount } Affinities</b>
    }
names-heard =
    { $memory ->
        [assisted] Under a card is the player that you last saw it with. { all-hear }
       *[other] { all-hear }
    }
all-hear = The whole table hears each name, and sees each hit.
could-clash = This could leave you with { $dark } and { $light }, which bars a win.
name-them =
    { $count ->
        [0] Name
        [1] Name { $chosen }
        [2] Name { $chosen }
       *[other] Name { $count } Affinities
    }
no-name = First tap an Affinity to name.

## Choosing among cards. $whose is "your", or a name with its "’s".

pick-from =
    { $from ->
        [inspiration] From the Inspiration Stack.
        [memory] From { $whose } Memory, top first.
        [being] From { $whose } Being.
        [chi] From { $whose } Chi.
        [mind] From { $whose } Mind.
       *[hand] From { $whose } Hand.
    }
instruction =
    { $deed ->
        [none] None of these cards can be chosen.
        [keep] Keep { amount }. The rest go under the stack.
        [give] Choose { amount } to give to { $name }.
        [sink] Choose { amount } to put under { $whose } Memory.
        [bury]
            { $most ->
                [1] Choose { amount } to put under its stack.
               *[other] Choose { amount } to put under the stacks.
            }
       *[take] Take { amount } into your Hand.
    }
amount =
    { $bound ->
        [ceiling]
            { $most ->
                [one] up to { $most } card
               *[other] up to { $most } cards
            }
       *[exact]
            { $most ->
                [one] { $most } card
               *[other] { $most } cards
            }
    }
shut =
    { $kind ->
        [affinity] Only Affinities can be chosen here.
        [chi] Only Chi can be chosen here.
        [attack] Only Attacks can be chosen here.
        [being] Only Beings can be chosen here.
       *[none] None of these cards is of the kind that can be chosen here.
    }
verb =
    { $deed ->
        [keep] Keep
        [give] Give
        [sink] Store
        [bury] Remove
       *[take] Take
    }
# $count is how many are chosen: `short` if none is and some must be, `none` if none can be.
confirm-pick =
    { $count ->
        [short] Choose { $least }
        [none] Continue
        [0] { verb } nothing
        [1] { verb } { $card }
       *[other] { verb } { $count } cards
    }
pick-more =
    { $picked ->
        [0]
            { $short ->
                [one] First tap { $short } card to choose.
               *[other] First tap { $short } cards to choose.
            }
       *[other]
            { $short ->
                [one] First tap { $short } more card to choose.
               *[other] First tap { $short } more cards to choose.
            }
    }

## The table

dealt =
    { $reader ->
        [mover] The cards are dealt. { $mover } go first.
       *[none] The cards are dealt. { $mover } goes first.
    }
seen-with =
    { $known ->
        [one] seen with { $known } Affinity
       *[other] seen with { $known } Affinities
    }
stack-size =
    { $cards ->
        [one] It has { $cards } card.
       *[other] It has { $cards } cards.
    }
clash = <b>You hold { $dark } with { $light }. </b>You cannot win until one of them leaves you.

## Why a play is closed: as a button's second line, and in full

closed-label =
    { $reason ->
        [occupied] Has a Being
        [too-costly] Costs over 3
        [too-little-chi] Cannot pay
        [chi-stack-not-empty] Not yet
        [inspiration-stack-not-empty] Not yet
        [hand-not-larger] Too few cards
       *[other] Closed
    }
closed =
    { $reason ->
        [occupied] A player can have only one Being, and the place is taken.
        [too-costly] Beings raise its cost above 3 Chi, the most that anyone may pay.
        [too-little-chi]
            Your Chi cards do not add up to its cost, within the 3 that anyone may pay. Meditate for
            more.
        [chi-stack-not-empty] It can be played only while the Chi Stack is empty.
        [inspiration-stack-not-empty] It can be played only while the Inspiration Stack is empty.
        [hand-not-larger] It can be played only on a Hand larger than yours.
       *[other] It cannot be played just now.
    }
not-playable = <b>Not playable now.</b> { closed }

## A Revelation. A win takes at least four Affinities, so those counts are plural.

reveal-wins = You have { $held } Affinities. Show them to the table, and the game is yours.
reveal-fails =
    { $clash ->
        [yes] You hold { $dark } with { $light }.
       *[no]
            { $held ->
                [one] You have { $held } Affinity, and need { $needed }.
               *[other] You have { $held } Affinities, and need { $needed }.
            }
    }
    Everyone would see your Hand and your Memory, and your turn would end.
fate =
    { $verdict ->
        [won] It wins the game
       *[other] It fails
    }
verdict =
    { $verdict ->
        [won] { $held } Affinities, and no clash.
        [clash] { $held } Affinities, but { $dark } and { $light } clash.
       *[short] { $held } of the { $needed } Affinities needed.
    }

## The end

you-ended =
    { $clash ->
        [yes] You ended with { $held } of { $needed }, and { $dark } with { $light }.
       *[no] You ended with { $held } of { $needed }.
    }
won-with =
    { $held } Affinities with no clash, revealed in round { $round }. A win takes { $needed }.
drawn =
    { $rounds ->
        [one] Nobody revealed { $needed } Affinities within the limit of { $rounds } round.
       *[other] Nobody revealed { $needed } Affinities within the limit of { $rounds } rounds.
    }
