### The puzzles' page.

name = { $which ->
    [daily] Puzzle of the day
   *[other] Puzzle
}
about = { $tries ->
    [0] { name }, difficulty { $difficulty } of { $hardest }.
   *[other] { name }, tried before, difficulty { $difficulty } of { $hardest }.
}
outcome = { $status ->
    [solved] Solved!
    [wrong] Not that
    [failed] That falls short
   *[open] The answer
}
score = { $streak ->
    [0] { $solved } solved at the first try
    [1] { $solved } solved at the first try
   *[other] { $solved } solved at the first try, { $streak } in a row
}
certain = Each is from a real game, and its answer is certain. You see only the moves that matter, and the numbers of cards in hand.
menu = { $tried ->
    [0] { certain }
   *[other] { certain } You have solved { $solved } of { $tried } at the first try.
}
