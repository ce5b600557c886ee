### What a Mind Game table says around a move.

## The action bar

waiting =
    { $phase ->
        [draw] { $name } is drawing a sixth card.
        [start] { $name } is starting their Memory.
        [turn] { $name }’s turn.
       *[meditating] { $name } is meditating.
    }
# A card has a question for $name. It is $owner's, and the turn is $mover's. $owning and $moving
# are `you` for the reader.
awaited =
    { $asked ->
        [mover] { $name } is choosing for { $card }.
       *[other]
            { $moving ->
                [you] In your turn, { $name } is answering { asker }.
               *[other] In { $mover }’s turn, { $name } is answering { asker }.
            }
    }
asker =
    { $owning ->
        [you] your { $card }
       *[other] { $owner }’s { $card }
    }
watching = You are watching. The first to reveal { $needed } Affinities wins.
tap-to-read = Tap any card, player or underlined word to read more.

nothing-there =
    { $source ->
        [memory] Your Memory is empty. It fills as you store cards under it.
        [being] No Being stands in front of you, so there is none to pick up.
        [stuck] Your Being cannot be picked up now. Its card says why.
       *[inspiration] The Inspiration Stack is empty, and is never reshuffled.
    }
no-revelation = The Being in front of you forbids a Revelation.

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
        [yes] { your-turn }You have enough Affinities to win!
       *[no] { your-turn }Do one of these.
    }
your-turn =
    { $turn ->
        [extra] <b>Your extra turn. </b>
       *[own] <b>Your turn. </b>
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
        [0] You drew no Chi.
       *[other] You drew { $cards }.
    }
    Now pick up a card from:
# Here $count is how many cards a pick-up would show.
source-label =
    { $count ->
        [closed]
            { $source ->
                [being] none
                [stuck] must stay
               *[other] empty
            }
        [1] a new card
       *[other] see { $count }, keep 1
    }
your-being =
    { $fate ->
        [rescued] { $card } leaves after this turn, unless you pick it up.
        [lost] { $card } leaves after this turn.
       *[stays] Your Being is { $card }: tap it to read it.
    }
fleeting = If you meditate, { $card } will not stay in front of you.
pick-up-nothing = Nothing
picked-up = You picked up { $card }.
no-pick-up =
    { $count ->
        [0] { nothing-to-pick-up }
       *[other] You drew { $cards }. { nothing-to-pick-up }
    }
nothing-to-pick-up =
    { $why ->
        [passed] You pick up nothing.
       *[closed] There is nothing to pick up.
    }
may-store =
    { $store ->
        [forbidden] { $card } forbids you to store a card.
        [none] You have no card to store.
       *[open] You may tap a card to store it under your Memory.
    }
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
        [reflected] turns it back
        [blocked] will stop it
        [futile] no effect
       *[open] { $cost } Chi
    }
action =
    { $reach ->
        [all] { $card } on every rival
        [self] Play { $card }
       *[other] { aimed }
    }
hint-action =
    { $reach ->
        [all] { $card } on all
        [self] Play { $card }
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
    { $how ->
        [reflect] { $being } will turn this Attack back on you.
        [owner] { $being } will stop this Attack, but only for them.
       *[all] { $being } will stop this Attack.
    }
# An Attack is `idle` if it is known to come to nothing.
confirm-action =
    { $type ->
        [place] Pay and place
        [idle] Attack anyway
       *[attack]
            { $reach ->
                [self] Pay and play
               *[other] Pay and attack
            }
    }

## A card's question

asked =
    { $moving ->
        [you] <b>Answer { asker }.</b>
       *[other] <b>{ $mover }’s turn. Answer { asker }.</b>
    }
# Before the card's text, whose "you" is $name.
addressed = It tells { $name }:
answer = Answer
choose-player = <b>Choose a player.</b>
player-label =
    { $beings ->
        [0] No Being
       *[other] { $being }
    } · { $hand } in Hand · { $memory } in Memory
# Cards would go $from $whose pile $to that of $whom. Each is "your", or a name with its "’s".
may =
    <b>Will you do this? “{ $offer }”</b>
    { $to ->
        [hand] Cards could go from { may-from } to { $whom } Hand.
        [memory] Cards could go from { may-from } to { $whom } Memory.
        [being] A Being could go from { may-from } to { $whom } place.
        [stack] Cards could go from { may-from } to the stacks.
       *[none] { "" }
    }
may-from =
    { $from ->
        [chi] the Chi Stack
        [inspiration] the Inspiration Stack
        [memory] { $whose } Memory
        [mind] { $whose } Hand or Memory
        [being] { $whose } place
       *[hand] { $whose } Hand
    }
yes = Yes
no = No

## Naming cards. $rivals are the $reached players who will be asked. $amount is "2 Affinities".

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
    { $most ->
        [0] <b>There is no card to name</b>
        [1] <b>Name { $amount }</b>
       *[other] <b>Name up to { $amount }</b>
    }
names-full = You may name only { $most }. Tap a name to take it back.
names-heard =
    { $memory ->
        [assisted] Under a card is the player that you last saw it with. { all-hear }
       *[other] { all-hear }
    }
all-hear =
    { $from ->
        [hand] Only a card in the Hand is a hit.
        [memory] Only a card in the Memory is a hit.
       *[mind] { "" }
    }
    The whole table hears each name, and sees each hit.
could-clash = This could leave you with { $dark } and { $light }, which clash.
name-them =
    { $count ->
        [none] Continue
        [0] Name
        [1] Name { $chosen }
        [2] Name { $chosen }
       *[other] Name { $amount }
    }
no-name = First tap a card to name.

## Choosing among cards. $whose is "your", or a name with its "’s". $fate is where they will go.

pick-from =
    { $from ->
        [inspiration] From the Inspiration Stack, top first.
        [chi] From the Chi Stack, top first.
        [memory] From { $whose } Memory, top first.
       *[hand] From { $whose } Hand.
    }
instruction =
    { $fate ->
        [none] None of these cards can be chosen.
        [show] Choose { amount } to show to { $name }.
        [publish] Choose { amount } to show to everyone.
        [give] Choose { amount } to give to { $name }.
        [keep] Choose { amount } to stay in your Hand.
        [memory] Choose { amount } to put in { $whose } Memory.
        [being] Choose { amount } to place in front of { $name }.
        [take] Take { amount } into your Hand.
       *[stack]
            { $most ->
                [1] Choose { amount } to go back to its stack.
               *[other] Choose { amount } to go back to the stacks.
            }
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
    { $fate ->
        [show] Show
        [publish] Show
        [keep] Keep
        [give] Give
        [memory] Store
        [being] Place
        [stack] Remove
        [restack] Move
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
# A few words at a seat.
due =
    { $as ->
        [asked] Choosing…
       *[mover] On turn…
    }
lost =
    { $seen ->
        [all] Lost { $cards }
       *[some]
            { $count ->
                [one] Lost a card
               *[other] Lost { $count } cards
            }
    }
spared =
    { $by ->
        [guarded] Kept it off
       *[lacked] Had none
    }
sat-out = Sat out a turn
# $owed is 1 for an extra turn to come, and -1 for one to be skipped.
owed-mark =
    { $owed ->
        [1] Extra turn
       *[other] Misses a turn
    }
needs-mark = Needs { $needed }
face-up =
    { $from ->
        [memory] Memory face up
       *[hand] Hand face up
    }
lies-face-up = · face up, for all to see
standing =
    A win takes { $needed } Affinities.
    { $owed ->
        [0] { "" }
        [1] An extra turn is to come.
       *[other] The next turn will be skipped.
    }
placed-by = Placed by { $name }.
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
        [forbidden] Forbidden
        [unmet] Not on them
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
        [forbidden] The Being in front of you forbids Attacks.
        [unmet] The condition in its text is not met.
       *[other] It cannot be played just now.
    }
not-playable = <b>Not playable now.</b> { closed }

## A Revelation. A win takes at least two Affinities, so those counts are plural.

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
        [won] { $held } Affinities, and nothing bars the win.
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
    { $held } Affinities, revealed in round { $round }. The win took { $needed }.
drawn =
    { $rounds ->
        [one] Nobody won within the limit of { $rounds } round.
       *[other] Nobody won within the limit of { $rounds } rounds.
    }
