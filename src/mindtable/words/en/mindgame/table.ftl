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

## The end

won-with =
    { $held } Affinities with no clash, revealed in round { $round }. A win takes { $needed }.
drawn =
    { $rounds ->
        [one] Nobody revealed { $needed } Affinities within the limit of { $rounds } round.
       *[other] Nobody revealed { $needed } Affinities within the limit of { $rounds } rounds.
    }
