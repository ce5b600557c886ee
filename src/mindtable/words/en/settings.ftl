### The choices that any game has. Each is a label, with an `.option` and a `.help` for each $value.

## A table's

speed = Bot speed
    .option =
        { $value ->
            [slow] Slow
            [fast] Fast
           *[normal] Normal
        }
    .help = { "" }
timer = Turn timer
    .option =
        { $value ->
            [0] Off
            [60] 1 min
            [120] 2 min
           *[other] { $value } s
        }
    .help =
        { $value ->
            [0] { "" }
           *[other] If the time for a move runs out, a bot makes that move.
        }
grace = Wait for a player who is away
    .option =
        { $value ->
            [0] For ever
            [180] 3 min
           *[other] { $value } s
        }
    .help =
        { $value ->
            [0] No bot steps in: the game waits until they return.
           *[other] Counted on their turn. Then a bot plays for them until they return.
        }
hints = Hints
    .option =
        { $value ->
            [true] For everyone
           *[false] Only alone with bots
        }
    .help =
        { $value ->
            [true]
                Anyone may ask the best bot for a move. The table is told who asked, but not what it
                said.
           *[false] With two or more people at the table, nobody gets hints.
        }
closed = Newcomers
    .option =
        { $value ->
            [true] Kept out
           *[false] Welcome
        }
    .help =
        { $value ->
            [true] The link still lets people watch, and ask for an absent player’s seat back.
           *[false] { "" }
        }

## A browser's

hurry = While the bots play
    .option =
        { $value ->
            [true] Go to my turn
           *[false] Watch each move
        }
    .help = { "" }
notify = Notify me if I am in another tab
    .option =
        { $value ->
            [true] On
           *[false] Off
        }
    .help = { "" }

## A player's

change-face = Change my face
pick-face = Pick a face
face = Your face at every table
face-taken = { $name } has this face.
face-name =
    { $face ->
        [seer] Seer
        [wizard] Wizard
        [witch] Witch
        [monk] Monk
        [hypnotist] Hypnotist
        [professor] Professor
        [pilot] Pilot
        [dreamer] Dreamer
        [druid] Druid
        [detective] Detective
        [rebel] Rebel
        [stargazer] Stargazer
        [oracle] Oracle
        [jester] Jester
        [sceptic] Sceptic
       *[empress] Empress
    }

## A printed deck's

print-tabletop = For
    .option =
        { $value ->
            [true] Tabletop Simulator
           *[false] A printer
        }
    .help =
        { $value ->
            [true] Sheets of card pictures, the steps to load them, and the rules.
           *[false] The cards, at 63 × 88 mm, and the rules.
        }
print-paper = Paper
    .option =
        { $value ->
            [letter] US Letter
           *[a4] A4
        }
    .help = { "" }
print-ink = Ink
    .option =
        { $value ->
            [true] Ink-saving
           *[false] Full colour
        }
    .help = { "" }
print-backs = Sides
    .option =
        { $value ->
            [true] Fronts and backs
           *[false] Fronts only
        }
    .help =
        { $value ->
            [true] Print at 100%, and flip on the long edge.
           *[false] Print at 100%, and sleeve over old cards.
        }
