### Mind War's rules, for a table with no computer at it. They must fit one page.
###
### A blank line parts paragraphs. `#` opens a heading, `-` a point, and `1.` a step.

goal =
    # The goal

    Own <b>all four Houses of one realm</b> and your team wins on the spot, even if an opponent’s
    mistake hands you the fourth. Failing that, play until all eight are won: <b>more Houses</b>
    wins, and four each is a draw.
ranks = Every House has the same six cards.
set-up =
    # Set-up

    1. Make two equal teams, and sit so that both your neighbours are opponents.

    2. Shuffle, and deal out the whole deck. Show your cards to nobody, not even your team.

    3. Toss a coin. The team that wins it picks one of its players to go first.
players = <b>Players</b>
cards-each = <b>Cards each</b>
asking =
    # Your turn

    First <b>declare</b> any Houses that you dare to. Then <b>ask</b> until you miss. Once you have
    asked, it is too late to declare in this turn.

    # Asking

    Pick an opponent who has cards, and name one card. You must hold a card of its House, and must
    not hold the card itself.

    - <b>A hit:</b> they hand it over, and you ask again, of anyone on that team.

    - <b>A miss:</b> the player you asked begins a turn.
declaring =
    # Declaring

    Holding a House does not win it: someone must declare it, in one of two ways. You need no card
    of the House, and may declare several in a row.

    - <b>A claim:</b> say that your team holds all six cards. You need not say who has which.

    - <b>A Sneak Attack:</b> steal a House by naming, for each of its six cards, the opponent who
    holds it. Name only players who still have cards.

    Then everyone lays down their cards of that House.

    - <b>Right:</b> your team wins the House, and your turn goes on.

    - <b>Wrong, by even one card:</b> the other team wins it, and the next opponent clockwise who
    has cards begins a turn.

    Stack the six cards face up by the team that won them. Take care: <b>a House that you complete
    by asking is exposed</b> to a Sneak Attack until your team next begins a turn.

    If you have nothing to ask, because you hold only whole Houses or no opponent has cards, you
    must declare, even after asking.
out-of-cards =
    # Out of cards

    With an empty hand you are out: you cannot ask, be asked or declare. If your own right
    declaration empties your hand, your next teammate clockwise who has cards begins a turn.
    Whenever the turn is due to a team with no cards, it goes to the next player clockwise who has
    some, yourself last.
# $repeat is the glossary's sentence on what a repeat is.
standoffs =
    # Standoffs

    Sharp players can stall, each afraid to complete a House. { $repeat } After { $standoff } repeats
    in a row, anyone may declare at any point of their own turn, until the next declaration. If that
    too leads nowhere, stop and count Houses.
manners =
    # Table manners

    Ask aloud and answer truthfully. Anyone may know how many cards you hold. Give your team no
    hints or signals, and once you are out, stay silent.
credit =
    Mind War is not our invention: these are its published rules in our own words. The standoff, the
    rulings where those rules are silent, and the pictures are Mindtable’s.
