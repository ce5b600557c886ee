### The workshop's menus, which together read as the sentence of one step.
###
### Each ends with a variant for words that it does not know, so that a new operation, key or count
### is offered at once, under the name that a card file has for it.

## Who. $rival is 1 in a Being's step, where the target is the rival whom its trigger concerns.

player =
    { $who ->
        [you] you
        [target] { target }
        [chosen] the chosen player
        [placer] whoever placed this
        [left] the player on { whose } left
        [right] the player on { whose } right
        [rivals] each rival
        [everyone] each player
       *[other] { $who }
    }
target =
    { $rival ->
        [1] that rival
       *[0] the target
    }
# A neighbour is that of each of the step's group, or else the doer's.
whose =
    { $beside ->
        [you] your
       *[other] their
    }
players =
    { $who ->
        [you] your
        [placer] its placer’s
        [left] { whose } left neighbour’s
        [right] { whose } right neighbour’s
       *[other] { player }’s
    }
# $link is how the pile is joined to what stands before it.
link =
    { $link ->
        [from] from
        [in] in
        [to] to
        [for] for
       *[none] { "" }
    }
owner = { link } { players }
receiver = to { player }
no-receiver =
    { $do ->
        [pay] into the Chi Stack
       *[other] to everyone
    }

## What. $plain is 1 after "you" or "may".

verb =
    { $do ->
        [take] take{ s }
        [bury] discard{ s }
        [sink] sink{ s }
        [give] give{ s }
        [draw] draw{ s }
        [move] move{ s }
        [look] look{ s } at
        [show] show{ s }
        [name] name{ s }
        [pay] pay{ s }
        [swap] swap{ s }
        [shuffle] shuffle{ s }
        [reverse] reverse{ s }
        [choose] choose{ s } another player
        [skip] take{ s } a turn away from
        [again] gain{ s } an extra turn
        [leave] lose{ s } this Being
       *[other] { $do }
    }
s =
    { $plain ->
        [1] { "" }
       *[0] s
    }
# What is left to say of an operation once its menus have been read.
ending =
    { $do ->
        [sink] into their Memory
        [name] and win{ s } any found
       *[other] { "" }
    }

## How many

amount =
    { $key ->
        [up_to]
            { $value ->
                [all] any number of
                [half] up to half the
               *[other] up to { $value }
            }
        [leave] all but { $value }
       *[pick]
            { $value ->
                [all] all the
                [half] half the
               *[other] { $value }
            }
    }
where = where X is { count }
noun =
    { $kind ->
        [value] Chi
        [chi] Chi card{ plural }
        [being] Being{ plural }
        [attack] Attack{ plural }
        [affinity]
            { $many ->
                [1] Affinities
               *[0] Affinity
            }
       *[any] card{ plural }
    }
plural =
    { $many ->
        [1] s
       *[0] { "" }
    }
see =
    { $value ->
        [0] without looking
        [all] after seeing them all
       *[other] after seeing { $value }
    }

## Where

pile =
    { $pile ->
        [hand] Hand
        [memory] Memory
        [mind] Hand or Memory
        [being]
            { $link ->
                [to] place for a Being
               *[other] Being
            }
        [chi] { link } the Chi Stack
        [inspiration] { link } the Inspiration Stack
        [stack] { link } the stack
       *[other] { $pile }
    }
# The doer's own. $who is the doer.
own-pile =
    { link } { $who ->
        [you] your
       *[other] their
    } { pile }

## Tests

test =
    { $key ->
        [if] if
       *[unless] unless
    }
count =
    { $count ->
        [result] the number of cards in the last step
        [players] the number of players
        [your-hand] the size of your Hand
        [their-hand] the size of their Hand
        [your-memory] the size of your Memory
        [their-memory] the size of their Memory
        [your-being] your number of Beings
        [their-being] their number of Beings
        [beings] the number of Beings in play
        [chi-stack] the size of the Chi Stack
        [inspiration-stack] the size of the Inspiration Stack
       *[other] { $count }
    }
# A count that is tested with no bound.
fact =
    { $count ->
        [result] the last step worked
        [your-being] you have a Being
       *[their-being] they have a Being
    }
bound =
    { $key ->
        [below] is below
       *[above] is above
    }

## The rest

detail =
    { $key ->
        [may] may
        [until_miss] stopping at the first miss
        [bottom] from the bottom
        [top] on top
        [rest_under] with the rest going under
        [shown] for all to see
       *[other] { $key }: { $value }
    }
# In the menu that adds one, and for a screen reader.
name =
    { $key ->
        [when] When it happens
        [if] Only if something is so
        [count] What is tested
        [above] Compare it with a number
        [bound] What it is compared with
        [by] Who does it
        [may] They may decline
        [pick] How many
        [see] How many are seen
        [only] Which kind of card
        [on] To whom
        [from] Which pile
        [of] Who gets the cards
        [with] With whom
        [to] Where the cards go
        [until_miss] Stop at the first miss
        [bottom] Use the bottom of the Memory
        [top] Put the cards on top
        [rest_under] Put the rest under the stack
        [shown] Show the cards to everyone
        [more] Add to this step
       *[other] { $key }
    }
more = + more
remove = Leave this out

## Faults, by the reasons in `faults.ftl`

fault =
    { $reason ->
        [empty] It needs a name.
        [long] That is too long.
        [taken] Another Chi card is worth that much already.
        [one-rival] That condition is about one rival, so the Attack must be played on a rival.
        [no-steps] Add a step, or write its rule in your own words to use it only on paper.
        [unseen] Nobody can choose cards without looking. Let some be seen first.
        [whole-stack] Nobody may take a whole stack. Give a number, or let some be seen first.
        [no-rest] Every card that is seen is taken, so none is left to go under.
        [no-top] Only a Memory or a stack has a top.
        [placing] To put a Being in play, let some cards be seen, and move 1 Being.
        [unlike] Those two cannot be swapped.
        [not-a-being] Only the Being’s own player can lose it.
        [aim] This step cannot be done to the players whom the Attack is played on. Change whom it is played on, or this step.
        [no-rival] No one rival is concerned at that moment, so choose whom this is done to.
        [oneself] Nobody can do this to themselves. Choose two different players.
        [two-groups] One step cannot be for both each rival and each player.
        [unchosen] Nobody has been chosen yet. Add a step that chooses a player before this one.
        [gone] A Being that has been picked up is out of play already.
        [no-bottom] The bottom makes no difference when the whole pile is used.
        [no-them] This step concerns no other player whose cards could be counted.
        [settled] This test always gives the same answer. Change what it is compared with.
        [no-result] There is no earlier step for this to depend on.
        [idle] This would put the cards back where they were.
        [two-blocks] A Being can stop an Attack in only one way. Remove one of those rules.
        [no-pickup] A Being that cannot be picked up can have no price for it.
        [never-attacked] This Being stops the Attack, so its step after an Attack on you would never happen.
        [never-leaves] This Being never leaves by its own effect, so it cannot return.
       *[other] { $message }
    }
