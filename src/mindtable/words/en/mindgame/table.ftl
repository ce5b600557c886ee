### What a Mind Game table says of its seats, and of how the game stands.

## The table

dealt =
    { $reader ->
        [mover] The cards are dealt. { $mover } go first.
       *[none] The cards are dealt. { $mover } goes first.
    }
# For a screen reader. $cards are the $known Affinities that lie at the seat.
seat =
    { $due ->
        [turn] On turn.
        [choice] Choosing.
       *[none] { "" }
    }
    { $hand } in Hand, { $memory } in Memory.
    { $beings ->
        [0] No Being.
       *[other] Being: { $being }.
    }
    { $known ->
        [0] { "" }
       *[other] Seen with { $cards }.
    }
progress = You have { $held } of { $needed } Affinities.
done-to-you = Since your last turn
what-you-saw = What you saw
# $whose is a name with its "’s".
pile =
    { $from ->
        [chi] The Chi Stack
        [inspiration] The Inspiration Stack
        [memory] { $whose } Memory, top first
        [being] { $whose } Being
       *[hand] { $whose } Hand
    }
late = Round { $round } of { $limit }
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

## The end

you-ended =
    { $clash ->
        [yes] You ended with { $held } of { $needed }, and { $dark } with { $light }.
       *[no] You ended with { $held } of { $needed }.
    }
headline =
    { $winner ->
        [you] You win!
        [none] A draw
       *[other] { $name } wins
    }
won-with = { $held } Affinities, revealed in round { $round }.
all-cards = Everyone’s cards
drawn =
    { $rounds ->
        [one] Nobody won within the limit of { $rounds } round.
       *[other] Nobody won within the limit of { $rounds } rounds.
    }

## A move that the coach lays on the table

odds-of = Chance of an Affinity: <b>{ $odds }</b>
option =
    { $type ->
        [meditate] Meditate
        [reveal] Make a Revelation
        [seat] Choose this player.
        [pay] Pay { $cards }.
        [show] Show { $cards }.
        [pick]
            { $count ->
                [0] Choose nothing.
               *[other] Choose { $cards }.
            }
        [store]
            { $count ->
                [0] Store nothing.
               *[other] Store { $cards }.
            }
        [draw]
            { $source ->
                [chi] Draw Chi.
               *[inspiration] Draw from Inspiration.
            }
       *[pickup]
            { $source ->
                [memory] Pick up from Memory.
                [being] Pick up the Being.
               *[inspiration] Pick up from Inspiration.
            }
    }
