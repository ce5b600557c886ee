### The puzzles' page.

title = { $game } puzzles
loading = Setting a puzzle…
none = No puzzle here
your-rating = Your rating: { $rating }

## The panel above the table.

name = Puzzle
which = { $which ->
    [daily] Puzzle of the day
   *[other] Puzzle
}
about = { $tries ->
    [0] { which }, rated { $rating }.
   *[other] { which }, rated { $rating }, tried before.
}
missed = Missed chance { $place } of { $of }. <a>Back to the review</a>
missed-row = <b>Move { $move }.</b> { $task }
give-up = Show the answer
clues = The moves that matter
fold = { $clues ->
    [0] Fold the clues ▴
    [one] Read the rest ▾
    [2] Both clues ▾
   *[other] All { $clues } clues ▾
}
looking = This was the table at move { $number }.
back = Back to the puzzle
outcome = { $status ->
    [solved] Solved!
    [wrong] Not that
    [failed] That falls short
   *[open] The answer
}
before = This is what you could know before you moved.
in-a-row = { $streak ->
    [0] {""}
    [1] {""}
   *[other] That is { $streak } in a row.
}
moved = { $way ->
    [up] Your rating rose from { $from } to <b>{ $to } (+{ $by })</b>. { in-a-row }
    [down] Your first try lowered your rating from { $from } to <b>{ $to } (−{ $by })</b>.
   *[none] Your first try left your rating at <b>{ $to }</b>. { in-a-row }
}
not-kept = That puzzle was not added to your record. { $why }
over = This puzzle is over.

## The bar, and the menu.

bar = Next
retry = Try again
next = Next puzzle
to-review = Back to the review
theme = Theme
any-theme = Every theme
menu = Puzzle menu
menu-title = Puzzles
certain =
    Each is from a real game, and its answer is certain. You see only the moves that matter, and the numbers of cards in hand. Tap a
    clue to see it on the table.
record = { $tried ->
    [0] { certain }
   *[other] { certain } You have solved { $solved } of { $tried } at the first try.
}
daily = { $tries ->
    [0] Puzzle of the day
   *[other] Puzzle of the day (done)
}
skip = Another puzzle
link = Link to this puzzle
link-help = Anyone with the link can try it.
