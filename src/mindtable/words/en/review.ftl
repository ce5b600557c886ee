### A replay, and the coach's review of it.

not-shown = { $code ->
    [no_replay] No replay here
    [not_over] This game is not over
   *[other] The replay could not be loaded
}
waits = A replay shows every card, so it waits for the end.
keys = Swipe the table or press ← and → to step. Home and End go to the ends, and M to the next mistake.
no-winner = { $how ->
    [called-off] The game was called off.
    [unfinished] An unfinished game.
    [played] The game is a draw.
   *[conceded] The game was conceded.
}
won = { $how ->
    [played] { $winner } won.
   *[conceded] { $winner } won by concession.
}

## Stepping through it

place = { $move ->
    [0] { $length ->
        [one] 1 move
       *[other] { $length } moves
    }
   *[other] { $move } of { $length }
}
how-to-step = { $screen ->
    [wide] Step through the game with ← and →.
   *[narrow] Swipe to step through the game.
}
step = { $arrow ->
    [first] First move
    [back] Previous move
    [on] Next move
   *[last] Last move
}
at-end = { $way ->
    [on] This is the last move.
   *[back] This is the start.
}
next-mistake = Next mistake
open-hands = Open all hands
reason-withheld = The reason would name their cards.
chart-withheld = The chart and the turning points show your rivals’ cards.

## A verdict

grade = { $grade ->
    [best] Best move
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
cost = { $points ->
    [one] −1 point
   *[other] −{ $points } points
}
about-cost = By the coach’s estimate, the chance of winning was { $points ->
    [one] 1 percentage point
   *[other] { $points } percentage points
} lower after this move than after its own choice.

## Trying a slip again

try-again = Try again
find-better = Find a better move.
show-me = Show me
judging = The coach is looking at your move…
tried = { $grade ->
    [best] Yes, that is the best move.
    [good] Yes, that is a good move.
    [inaccuracy] Not yet: an inaccuracy
    [mistake] Not yet: a mistake
   *[blunder] Not yet: a blunder
}
waited = It was not your turn, so you did not have to move.
next-lesson = Next lesson
back-to-review = Back to the review

## A review that is not here yet

failed = The coach could not review this game.
retrying = Trying again…
not-ready = The review is not ready.
progress = { $stage ->
    [preparing] The coach is preparing. On a new server, that takes about a minute.
    [working] { $total ->
        [one] The coach has reviewed { $done } of 1 move.
       *[other] The coach has reviewed { $done } of { $total } moves.
    }
   *[waiting] { $ahead ->
        [0] Calling the coach…
        [one] The coach has 1 game to review first.
       *[other] The coach has { $ahead } games to review first.
    }
}

## The review

title = Review
see-it = See the review
summary = Summary
moves = Moves
move = Move { $number }.
whose-moves = Whose moves to list
moves-of = { $who ->
    [you] Yours
    [anyone] Everyone’s
   *[other] { $name }’s
}
turn-page = { $way ->
    [earlier] Earlier
   *[later] Later
}
page = Page { $page } of { $pages }
no-more-moves = There are no more moves that way.
turning-points = Turning points
chart-as-table = The chart as a table
choose-eyes = For a player’s lessons, see the game with their eyes.
about-accuracy = Accuracy starts at 100%. Each inaccuracy takes a tenth of what is left, each mistake a fifth, and each blunder three tenths.
about-verdicts = A verdict rests on what the player could know then. A sound risk that failed is no mistake.
lessons = { $who ->
    [you] Lessons for you
   *[other] Lessons for <bdi>{ $name }</bdi>
}
missed = { $who ->
    [you] Puzzles: sure things that you passed over
   *[other] Puzzles: sure things that <bdi>{ $name }</bdi> passed over
}
accuracy = { $who ->
    [you] Your accuracy: <b>{ $score }%</b>.
   *[other] <bdi>{ $name }</bdi>’s accuracy: <b>{ $score }%</b>.
}
faultless = { $who ->
    [anyone] The coach found no fault in anyone’s play.
    [you] The coach found no fault in your play.
   *[other] The coach found no fault in { $name }’s play.
}
