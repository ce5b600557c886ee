### What the coach says in the Literature tutorial. A `slip` answers a tap on the wrong control.

slip-name = That could be right too. This time, follow the arrow.
slip-opponent = You may ask any opponent in a real game, but not here.
slip-claim = A claim names the holder of all six cards of a half-suit. Not just now.
slip-half-suit = You know too little of that half-suit to name its holders.
slip-names = Leave these names: one wrong name spoils a claim.

teams =
    You, Heron and Otter are team <b>Dawn</b>, against Fox, Lynx and Wren. Nobody sees another
    player’s cards, not even a partner’s.
half-suits =
    The 8s are left out, and each suit splits into two <b>half-suits</b>: Low is 2 to 7, and High is
    9 to Ace. The team that wins more of them wins.
hand =
    Your hand is sorted by half-suit. You hold three <b>Low Hearts</b>, so you lack three.
ask-five =
    On your turn, <b>ask</b> an opponent for a missing card of any half-suit in your hand. Tap your
    Low Hearts, then the <b>5 of Hearts</b>.
ask-six = Fox had it, so you take it and your turn goes on. Now tap the <b>6 of Hearts</b>.
clue =
    Every ask is a <b>clue</b>. To ask for the 6, Heron must hold another Low Heart. You have 2 to
    5, so it is the <b>7</b>.
open-notes =
    Lynx asked you for a Low Heart too, and missed. Tap <b>Notes</b> to see what that gave away.
notes-sheet = The ticks show that Heron has the 7, so Lynx has the 6. Close the Notes to go on.
notes-panel =
    Lynx asked you for a Low Heart too, and missed. The ticks in your <b>Notes</b> show which Lynx
    holds: only the 6 is left.
ask-known = It is your turn, and this time you need not guess. Tap your Low Hearts, then the
    <b>6 of Hearts</b>.
six-holder = You know who has it. Tap <b>Lynx</b>.
slip-not-lynx = Fox and Wren have both been asked for it, and had to say no.
claim =
    Your team now holds all six. You may <b>claim</b> at any point of your turn, even after asking:
    tap <b>Claim a half-suit</b>.
pick-hearts = Tap <b>Low Hearts</b>.
claim-hearts =
    A claim must <b>name the holder</b> of every card. Your Notes have filled in all that you know.
    Tap <b>We claim Low Hearts</b>.
ask-king =
    Your team wins Low Hearts. Right or wrong, a claim never ends your turn, so ask again. Tap your
    High Spades, then the <b>King of Spades</b>.
no-clue = You cannot place this one. Try <b>Fox</b>.
void =
    You missed, and Fox claimed Low Clubs. Their team had all six, but Fox swapped two names. So it
    is <b>void</b>: nobody wins it.
wrong-claim =
    Then Fox claimed High Diamonds, but you held the Ace. If an opponent has even one card, the
    <b>other team</b> wins the half-suit.
lead =
    That claim took Fox’s last cards. Whoever claims their hand away <b>passes the lead</b> to a
    teammate.
must-claim =
    Lynx and Wren each won a half-suit, and ran out too. With nobody left to ask, you <b>must</b>
    claim. Tap <b>Claim a half-suit</b>.
pick-spades = You know most about <b>High Spades</b>. Tap it.
name-king =
    Two names are open. Otter once asked for a High Spade, so holds the King or the Ace. Guess: give
    the <b>King</b> to <b>Otter</b>.
name-ace = Either partner could have the <b>Ace</b>. Give it to <b>Heron</b>.
claim-spades = At worst it is void, since no opponent has a card. Tap <b>We claim High Spades</b>.
pass = A lucky guess! Now your own hand is empty, so you pass the lead. Tap <b>Heron</b>.
slip-partner = Either partner would do. This time, choose Heron.
won =
    Your partners claimed the last two. Play ends when every half-suit is claimed, and you win by
    five to two!
advice =
    Nobody can take a half-suit that your team holds whole, so wait until you are sure of the names.
    In a real game you may also <b>claim out of turn</b>, even with no cards left.
    Against bots, <b>Hint</b> suggests a move.
