### What every game's coach says. $order is a move, such as `ask Fox for a card`.

hint = { $Order }.
better = Better to { $order }.
# The earlier moves that prove something. $many is their number, or `many` if they are not listed.
moves =
    { $many ->
        [one] move { $all }
        [many] { $count } earlier moves
       *[other] moves { $all }
    }
harmless = { $flaw } Here that hardly lowers the chance of winning.
