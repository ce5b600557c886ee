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

## A review that is not here yet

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
