### What a Mind Game table says while you make a move.

## The Hand

memory =
    { $count ->
        [0] Your Memory is empty
       *[other] Your Memory, top first
    }
pile =
    { $count ->
        [0] Memory
       *[other] Memory { $count }
    }
new = New
# On a card of which a payment takes $copies. With none, it is the Affinity shown.
part =
    { $copies ->
        [0] Show
        [1] Pay
       *[other] Pay { $copies }
    }
closed =
    { $reason ->
        [occupied] A player can have only one Being, and the place is taken.
        [too-costly] Beings raise its cost above 3 Chi, the most that anyone may pay.
        [too-little-chi] Your Chi cannot make up its cost, within the limit of 3. Meditate for more.
        [chi-stack-not-empty] It can be played only while the Chi Stack is empty.
        [inspiration-stack-not-empty] It can be played only while the Inspiration Stack is empty.
        [hand-not-larger] It can be played only on a Hand larger than yours.
        [forbidden] The Being in front of you forbids Attacks.
        [unmet] The condition in its text is not met.
       *[other] It cannot be played just now.
    }

## The action bar

waiting =
    { $phase ->
        [draw] { $name } is drawing a sixth card.
        [start] { $name } is starting their Memory.
        [turn] { $name }’s turn.
       *[meditating] { $name } is meditating.
    }
# A card has a question for $name. It is $owner's, and the turn is $mover's. $owning and $moving
# are `you` for the reader. $moving is `owner` if the card is the mover's.
awaited =
    { $asked ->
        [mover] { $name } is choosing for { $card }.
       *[other]
            { $moving ->
                [you] In your turn, { $name } is answering { asker }.
                [owner] { $name } is answering { asker }.
               *[other] In { $mover }’s turn, { $name } is answering { asker }.
            }
    }
asker =
    { $owning ->
        [you] your { $card }
       *[other] { $owner }’s { $card }
    }
watching = You are watching. The first to reveal { $needed } Affinities wins.
tap-to-read = Tap any card or player to read more.
what-you-saw = See again what you saw
follow-hint = Make this move

sixth-card = <b>Draw your sixth card.</b> From which stack?
stack-holds =
    { $stack ->
        [chi] to pay for cards
       *[inspiration] maybe an Affinity
    }
your-move =
    { $turn ->
        [extra] <b>Your extra turn.</b>
       *[own] <b>Your turn.</b>
    }
    { $best ->
        [win] You have enough Affinities to win!
        [play] Tap a lit card, or meditate.
       *[meditate] You have no card to play now.
    }
meditate = Meditate
# Under "Meditate": where it picks a card up.
meditation =
    { $source ->
        [inspiration] for a new card
        [memory] from Memory
        [being] lift my Being
        [choice] other pick-up
       *[none] no pick-up
    }
reveal = Reveal
reveal-count =
    { $outlook ->
        [win] and win
        [clash] they clash
       *[short] { $held } of { $needed }
    }
no-revelation = The Being in front of you forbids a Revelation.

## A Meditation. $cards are the $count that it has drawn.

meditating = You meditate…
pick-up =
    { $count ->
        [0] You drew no Chi.
       *[other] You drew { $cards }.
    }
    <b>Pick up a card.</b>
nothing-there =
    { $source ->
        [memory] Your Memory is empty. It fills as you store cards under it.
        [being] No Being stands in front of you, so there is none to pick up.
        [stuck] Your Being cannot be picked up now. Its card says why.
       *[inspiration] The Inspiration Stack is empty, and is never reshuffled.
    }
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
leaves =
    { $fate ->
        [rescued] { $card } leaves after this turn, unless you pick it up.
       *[lost] { $card } leaves after this turn.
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
       *[open] You may tap a card to store it in your Memory.
    }
end-turn = End turn
start-memory = <b>Tap a card to start your Memory.</b>
still-count = Affinities there still count toward a win.
store-it =
    { $memory ->
        [new] Start your Memory with { $card }?
       *[begun] Put { $card } under your Memory?
    }
confirm-store =
    { $memory ->
        [new] Start my Memory
       *[begun] Store and end turn
    }

## An Action. $type is `place` or `attack`.

on-whom =
    { $type ->
        [place] <b>Who gets { $card }?</b> Tap a face.
       *[attack] <b>{ $card } on whom?</b> Tap a face.
    }
# Spoken after a target's name.
prospect =
    { $prospect ->
        [reflected] turns it back
        [blocked] blocks it
        [futile] no effect
       *[open] { $cost } Chi
    }
action =
    { $reach ->
        [all] { $card } on every rival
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
cost-change =
    { $way ->
        [more] { $being } adds { $amount } to the cost.
       *[less] { $being } takes { $amount } off the cost.
    }
other-chi = Tap other Chi to pay with it.
show = Show { $card }
saving =
    { $need ->
        [must] to afford it
       *[may] pay 1 less
    }
short = Too little Chi
must-show = You can pay only if you show an Affinity to everyone.
skips = It skips { $names }.
reflects = { $names } will turn it back on you.
blocks = { $names } will block it.
futile = It has no card to act on.
still-pay = You still pay.
# An Attack is `idle` if it is known to come to nothing. `name` and `cards` lead to its choice.
confirm-action =
    { $type ->
        [place] Place
        [idle] Attack anyway
        [name] Choose names
        [cards] Choose cards
       *[attack]
            { $reach ->
                [self] Play
               *[other] Attack
            }
    }

## A card's question

asked =
    { $moving ->
        [you] Answer { asker }.
        [owner] Answer { asker }.
       *[other] { $mover }’s turn. Answer { asker }.
    }
# Before the card's text, whose "you" is $name.
addressed = It tells { $name }:
answer = Answer
choose-player = <b>{ $card }: choose a player.</b> Tap a face.
confirm-player = Choose { $name }
# Cards would go $from $whose pile $to that of $whom. Each is "your", or a name with its "’s".
may =
    <b>“{ $offer }”</b>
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
will-you = Will you do this?
yes = Yes
no = No
continue = Continue
# A question with only one answer, which the page gives.
no-choice =
    { $most ->
        [0] Nothing to choose.
       *[other] You have no other choice.
    }

## Naming cards. $amount is "2 Affinities", and $target is a name if $reach is `one`.

naming =
    { $order ->
        [surest] { name-to } Surest first: a miss ends it.
       *[any] { name-to }
    }
name-to =
    { $reach ->
        [one] <b>{ name-amount }</b> to { $target }.
       *[all] <b>{ name-amount }.</b>
    }
name-amount =
    { $most ->
        [0] There is no card to name
        [1] Name { $amount }
       *[other] Name up to { $amount }
    }
name-hits =
    { $from ->
        [hand] Only a card in the Hand is a hit.
       *[memory] Only a card in the Memory is a hit.
    }
# On a card that is named. $place is 0 if the order does not matter.
named =
    { $place ->
        [0] Name
       *[other] No. { $place }
    }
yours = Yours
last-seen = last seen with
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

full = You may choose only { $most }. Tap a chosen card to take it back.
tap-to-choose = Tap a card to choose it and read it.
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

## A Revelation. A win takes at least two Affinities.

make-revelation = Make a Revelation?
reveal-wins = Show these { $held } Affinities, and the game is yours.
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
reveal-them =
    { $wins ->
        [yes] Reveal and win
       *[no] Reveal anyway
    }
