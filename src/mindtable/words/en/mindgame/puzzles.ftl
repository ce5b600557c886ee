### The themes of Mind Game's puzzles.

theme = { $theme ->
    [trail] Cards that may have moved
    [spread] Cards in several hands
   *[single] Cards with one rival
}
