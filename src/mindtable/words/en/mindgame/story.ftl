### What a table says of a game of Mind Game. A terminal tells the same moves.
###
### There is one message for each kind of fact, so a new operation needs nothing here.
###
### $who did it, and is "You" for the reader. $owning and $receiving say who $owner and $receiver
### are: `you` for the reader, or `yourself` if the reader is also $who; `themselves` for any other
### $who; and otherwise `other`. $what is the $count cards, by name if the reader saw them.

## Moves

meditate = { $who } meditated.
store-nothing = { $who } stored nothing.
place = { $who } placed { $what } in front of { receiver }.
# $aim is the card's own word for its target.
attack =
    { $aim ->
        [self] { $who } played { $what }.
        [all] { $who } played { $what } on every rival.
       *[other] { $who } played { $what } on { receiver }.
    }
pick =
    { $answer ->
        [seat] { $who } chose { receiver }.
        [yes] { $who } said yes to { $what }.
        [no] { $who } said no to { $what }.
       *[cards] { $who } made a choice for { $what }.
    }
reveal =
    { $verdict ->
        [won] { $who } revealed { $held } Affinities, and won.
        [clash] { $who } revealed { $held } Affinities, but { $dark } and { $light } clash.
       *[short]
            { $held ->
                [one] { $who } revealed { $held } Affinity, which is too few.
               *[other] { $who } revealed { $held } Affinities, which is too few.
            }
    }

## Facts

# It comes before the first thing that a Being brings about.
cause = { $what } took effect.

# $how is `pay`, `leave` for a card that goes by its own effect, or else the fact's own word.
moved =
    { $how ->
        [shuffle] { $who } shuffled { source }.
        [reverse] { $who } reversed { source }.
        [pay] { $who } paid { $what }.
        [leave]
            { $from ->
                [being] { owners-being } went { goal }.
               *[other] { $what } went { goal }.
            }
       *[other]
            { $count ->
                [0] { unmoved }
               *[other] { carried }
            }
    }
unmoved =
    { $from ->
        [being] No Being stood in front of { owner }.
       *[other]
            { $goal ->
                [own-hand] { $who } took nothing from { source }.
               *[other] { $who } moved nothing from { source }.
            }
    }
# $source and $goal are `stack`, or a pile that is or is not $who's: `own-hand`, `other-being`.
carried =
    { $goal ->
        [own-hand]
            { $source ->
                [stack] { $who } drew { $what }.
                [own-being] { $who } picked up { $what }.
               *[other] { $who } took { load }.
            }
        [other-hand]
            { $source ->
                [own-hand] { $who } gave { $what } to { receiver }.
               *[other] { put }
            }
        [own-memory]
            { $source ->
                [own-hand]
                    { $end ->
                        [top] { put }
                       *[bottom] { $who } stored { $what }.
                    }
               *[other] { put }
            }
       *[other] { put }
    }
put =
    { $source ->
        [stack] { $who } put { $what } { goal }.
       *[other] { $who } put { load } { goal }.
    }

# $receiver is whoever $who showed them to, if that was one player.
seen =
    { $how ->
        [discount] { $who } showed { $what } for a discount.
        [everyone] { $who } showed everyone { $what } in { source }.
        [show] { $who } showed { receiver } { $what } in { source }.
       *[look]
            { $source ->
                [stack] { $who } saw { $what } in the stack.
               *[other] { $who } saw { $what } in { source }.
            }
    }
named =
    { $how ->
        [chance] { $who } named { $what } at random.
       *[other] { $who } named { $what }.
    }
lacked =
    { $from ->
        [mind] { $who } had no { $what }.
       *[other] { $who } had no { $what } in { source }.
    }
guarded =
    { $how ->
        [skip] { owners-being } kept the Attack off.
        [reflect] { owners-being } turned the Attack back.
       *[block] { owners-being } blocked the Attack.
    }
turn =
    { $how ->
        [gained] { $who } gained a turn.
        [lost] { $who } lost a turn.
       *[skipped] { $who } sat this turn out.
    }

## Their parts

# For $what, when the cards were not seen. $only is their kind, or their stack, if all know it.
cards =
    { $count ->
        [0] nothing
        [one]
            { $only ->
                [affinity] an Affinity
                [attack] an Attack
                [being] a Being
                [chi] a Chi card
                [inspiration] an Inspiration card
               *[any] a card
            }
       *[other]
            { $only ->
                [affinity] { $count } Affinities
                [attack] { $count } Attacks
                [being] { $count } Beings
                [chi] { $count } Chi cards
                [inspiration] { $count } Inspiration cards
               *[any] { $count } cards
            }
    }
# After cards that are too many to list. $affinities are the $found among them.
among =
    { $found ->
        [0] There was no Affinity.
        [one] One was { $affinities }.
       *[other] Among them were { $affinities }.
    }
load =
    { $from ->
        [being] { owners } { $what }
       *[other] { $what } from { source }
    }
source =
    { $from ->
        [chi] the Chi Stack
        [inspiration] the Inspiration Stack
        [memory] { owners } Memory
        [mind] { owners } Hand and Memory
        [being] in front of { owner }
       *[hand] { owners } Hand
    }
goal =
    { $to ->
        [hand] into { receivers } Hand
        [being] in front of { receiver }
        [memory] { end } { receivers } Memory
       *[stack]
            { $stack ->
                [chi] { end } the Chi Stack
                [inspiration] { end } the Inspiration Stack
               *[both] { end } the stacks
            }
    }
end =
    { $end ->
        [top] on top of
       *[bottom] under
    }
owners-being =
    { $owning ->
        [you] Your { $what }
        [yourself] Your { $what }
       *[other] { $owner }’s { $what }
    }
owner =
    { $owning ->
        [you] you
        [yourself] you
       *[other] { $owner }
    }
owners =
    { $owning ->
        [you] your
        [yourself] your
        [themselves] their own
       *[other] { $owner }’s
    }
receiver =
    { $receiving ->
        [you] you
        [yourself] yourself
        [themselves] themselves
       *[other] { $receiver }
    }
receivers =
    { $receiving ->
        [you] your
        [yourself] your
        [themselves] their own
       *[other] { $receiver }’s
    }

## At a table

# $reader is `mover` for the one who makes it.
revealing =
    { $reader ->
        [mover] You make a Revelation!
       *[other] { $mover } makes a Revelation!
    }
quiet =
    { $round ->
        [0] { $names } got ready.
       *[other] { $names } meditated.
    }

## In a terminal

title =
    Mind Game for { $players } players, with the { $cards } cards. A win takes { $needed }
    Affinities.
dealt = { $who } is dealt { $what }.
won = { $who } wins in round { $round }.
drawn =
    { $round ->
        [one] The game is a draw after { $round } round.
       *[other] The game is a draw after { $round } rounds.
    }
unfinished = The game is unfinished. { $who } is to move.
