### What happens in a game of Mind War or Literature: at a table, and in a terminal.
###
### $preset is `mind-war` or `literature`. $reader is the part that whoever reads has in a move:
### `mover`, `target` or `none`. A terminal always gives `none`, and shows no tags.

## Moves

toss = { $team } wins the toss.
first =
    { $reader ->
        [target] <you>You</you> go first.
       *[none] { $target } goes first.
    }
lead =
    { $reader ->
        [mover] <you>You</you> passed the lead to { $target }.
        [target] { $mover } passed the lead to <you>you</you>.
       *[none] { $mover } passed the lead to { $target }.
    }
ask =
    { $reader ->
        [mover] <you>You</you> asked { $target } for the { $card }.
        [target] { $mover } asked <you>you</you> for the { $card }.
       *[none] { $mover } asked { $target } for the { $card }.
    }
hit = Got it!
miss = No.
# It follows an ask, for each further card of that House that came from the same hand.
hit-again = And the { $rank } too.
claim =
    { $reader ->
        [mover] <you>You</you> claimed { $house }.
       *[none] { $mover } claimed { $house }.
    }
sneak =
    { $reader ->
        [mover] <you>You</you> made a Sneak Attack on { $house }.
       *[none] { $mover } made a Sneak Attack on { $house }.
    }
right = Right!
wrong = Wrong!
wrong-names = Wrong names!
won = { $team } wins it.
void = It is void.
quiet =
    { $asks ->
        [one] { $asks } ask that told nothing new
       *[other] { $asks } asks that told nothing new
    }
then-quiet =
    { $asks ->
        [one] Then { $asks } ask that told nothing new.
       *[other] Then { $asks } asks that told nothing new.
    }
no-moves = No moves yet.
your-turn = Your turn.
over = The game is over.

## Stalling

standoff =
    <b>Standoff!</b> Until the next claim or Sneak Attack, a player may make one at any point of
    their turn, even after asking.
near-limit =
    { $repeats ->
        [one] <b>{ $repeats } more repeat will end the game.</b>
       *[other] <b>{ $repeats } more repeats will end the game.</b>
    }
    { $preset ->
        [literature]
            Then the half-suits already won decide it. A claim, or an ask that tells the table
            something new, resets the count.
       *[mind-war]
            Then the Houses already won decide it. A declaration, or an ask that tells the table
            something new, resets the count.
    }

## What you missed while the bots played on. None of these moves is your own.

meanwhile =
    { $moves ->
        [one] Meanwhile, in { $moves } move
       *[other] Meanwhile, in { $moves } moves
    }
you-lost = You lost the { $cards }.
took-yours = { $mover } took your { $cards }.
now-has = { $mover } now has the { $cards }.
in-vain = { $mover } looked in vain for the { $cards }.
settled =
    { $how ->
        [void] { $house } is void: { $mover } named it wrongly.
        [mistake] { $team } won { $house }, by { $mover }’s mistake.
        [sneak] { $team } won { $house }, by { $mover }’s Sneak Attack.
       *[claim] { $team } won { $house }, by { $mover }’s claim.
    }

## The end. $winner is `dawn`, `dusk` or `draw`, and $team is that team's name.

headline =
    { $winner ->
        [draw] A draw
        [yours] Your team wins!
       *[other] { $team } wins
    }
by-realm = { $team } united the realm of { $realm } by winning all four of its Houses.
by-limit =
    { $preset ->
        [literature]
            { $repeats ->
                [one] Play stalled for { $repeats } repeated ask, so the half-suits already won decide it.
               *[other] Play stalled for { $repeats } repeated asks, so the half-suits already won decide it.
            }
       *[mind-war]
            { $repeats ->
                [one] Play stalled for { $repeats } repeated ask, so the Houses already won decide it.
               *[other] Play stalled for { $repeats } repeated asks, so the Houses already won decide it.
            }
    }
by-majority = { $team } cannot be caught.
by-count =
    { $preset ->
        [literature] Every half-suit has been claimed.
       *[mind-war] All eight Houses are won, and neither team has a whole realm.
    }
score =
    { $winner ->
        [draw] Each team has { $more }.
       *[other]
            { $preset ->
                [literature] { $team } has more half-suits, { $more } to { $fewer }.
               *[mind-war] { $team } has more Houses, { $more } to { $fewer }.
            }
    }

## Only in a terminal, which has no table to show these.

title = { $game } for { $players } players.
team = { $team }: { $names }.
out-of-turn = That was out of turn.
named = Named: { $places }.
held = Held by { $places }.
emptied = { $name } is out of cards.
standoff-begins =
    { $repeats ->
        [one] After { $repeats } repeat, a standoff begins.
       *[other] After { $repeats } repeats in a row, a standoff begins.
    }
unfinished =
    The game is unfinished.
    { $preset ->
        [literature] Half-suits won: Dawn { $dawn }, Dusk { $dusk }.
       *[mind-war] Houses won: Dawn { $dawn }, Dusk { $dusk }.
    }
    { $name } is to move.
result =
    { $winner ->
        [draw] The game is a draw.
       *[other] { $team } wins.
    }
