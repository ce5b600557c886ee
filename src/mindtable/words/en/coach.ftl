### The coach at the table.

hint = Hint
hint-told = Everyone is told that you took one.
hint-close =
    { $state ->
        [shown] Dismiss
       *[coming] Cancel
    }

## Moves that it lays on the table

role =
    { $role ->
        [played] Played
        [tried] Your try
        [best] Better
       *[hint] Hint
    }
wait = Wait
before =
    { $reader ->
        [mover] Your choice at move { $number }.
       *[none] The choice for { $name } at move { $number }.
    }
clues =
    { $count ->
        [one] Clue
       *[other] Clues
    }
clue = Show move { $number }
back-from-clue = Move { $number } · <b>Back</b>

## Waiting for it. A server compiles it once, after it has been installed or upgraded.

hint-thinking = Thinking…
hint-slow = Still thinking…
hint-preparing = The coach is preparing, which takes about a minute. Wait here for your hint, or cancel it to play on.
odds-preparing = The coach is preparing. The odds will appear here in about a minute.
reason-working = Working it out…
reason-preparing = The coach is preparing. Its answer will appear here in about a minute.
