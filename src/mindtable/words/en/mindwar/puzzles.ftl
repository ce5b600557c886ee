### The themes of Mind War's and Literature's puzzles.

theme = { $theme ->
    [win] A forced win
    [sneak] A Sneak Attack
    [gather] Asks, then a claim
    [claim] A sure claim
    [sweep] Several cards in a row
   *[ask] A sure ask
}
