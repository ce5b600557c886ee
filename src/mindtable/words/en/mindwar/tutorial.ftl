### What the coach says in the Mind War tutorial. A `slip` answers a tap on the wrong control.

## Literature's tutorial has these too.

slip-card = That would ask for another card: fine in a real game, but not here.
guess = The whole table hears every ask, and nobody can lie. You have no clue yet, so guess: tap <b>Fox</b>.
fox-again = Try <b>Fox</b> again.
miss = A miss ends your turn. The player you asked goes next, so it is Fox’s turn.

## Mind War alone

slip-opponent = You may ask either opponent in a real game. This time, try Fox.
slip-claim = A claim says that your team holds all six cards of a House. Not just now.
slip-sneak = A Sneak Attack steals a House that your opponents hold. Not just now.
slip-house = You cannot be sure of that House, and a mistake would lose it.
slip-names = These names are right: one change would lose the House.
teams =
    You and Heron are team <b>Dawn</b>, against Fox and Lynx. Nobody sees another player’s cards,
    not even a partner’s.
houses =
    The deck is eight <b>Houses</b>, in two <b>realms</b>: Stone and Gems. Win all four Houses of
    one realm, and your team wins.
hand =
    A House has six cards, and your hand is sorted by House. You hold four of <b>Gold</b>, so you
    lack two.
ask-wizard =
    On your turn, <b>ask</b> an opponent for a missing card of any House in your hand. Tap your
    Gold cards, then the <b>Gold Wizard</b>.
ask-dragon = Fox had it, so you take it and your turn goes on. Now tap the <b>Gold Dragon</b>.
clue-ruby =
    Every ask is a <b>clue</b>: only someone who holds a Ruby may ask for one. You have five of the
    six, so Fox has the <b>Ruby Dragon</b>.
clue-gold =
    Your partner asked for Gold, so Heron has the one Gold card that you lack. So Heron’s face now
    lies on your Gold cards.
claim =
    Lynx asked you and missed, so it is your turn. You and Heron hold all six Gold between you: tap
    <b>Claim a House</b>.
slip-claim-first = Claim first: once you ask, you cannot claim in this turn.
pick-gold = Tap <b>Gold</b>.
claim-gold =
    A wrong claim gives the House to the other team, but this one is certain. Tap <b>We claim
    Gold</b>.
ask-ruby =
    Your team wins Gold, and your turn goes on. Use your other clue: tap your Rubies, then the
    <b>Ruby Dragon</b>.
ruby-holder = You know who has it. Tap <b>Fox</b>.
slip-lynx = Lynx cannot have it. It was Fox who asked for a Ruby.
exposed =
    You hold all of Ruby, but you may claim only at the <b>start</b> of a turn, before you ask.
    Until then it is <b>exposed</b>.
ask-iron = You cannot pass, so you must ask again. Tap your Iron, then the <b>Iron Queen</b>.
no-clue = There is no clue to this one. Try <b>Fox</b>.
ruby-stolen =
    You missed, and Fox stole Ruby by naming who held each of its cards: you. That is a <b>Sneak
    Attack</b>.
wrong-claim =
    Then Fox gambled on claiming Copper, but Heron held one of its cards. So <b>your</b> team wins
    it.
iron-won =
    Heron heard you ask for Iron, held the other five, and claimed it. Now you need only
    <b>Silver</b> to win the realm of Stone.
open-notes =
    Lynx has just taken four Silver cards from Heron, with everyone listening. Tap <b>Notes</b> to
    see what that gave away.
notes-sheet =
    The ticks show that Fox has the Silver King, and Lynx all the rest. Close the Notes to go on.
notes-panel =
    Lynx has just taken four Silver cards from Heron, with everyone listening. The ticks in your
    <b>Notes</b> now place all six.
notes-house = Your Notes are open at another House. Tap the crest of <b>Silver</b>.
sneak =
    Now it is their House that is exposed, and your turn has just begun. Tap <b>Sneak Attack</b>.
slip-sneak-first = Attack first: once you ask, you cannot attack in this turn.
slip-not-ours = A claim is for a House that your own team holds. Silver is theirs.
pick-silver = You need no card of the House yourself. Tap <b>Silver</b>.
attack-silver =
    You must name the holder of every card, and your Notes have done it for you. Tap <b>Attack
    Silver</b>.
won =
    All four Houses of Stone: you win! If neither team wins a realm, the one with more Houses takes
    the game.
advice =
    Ask first for cards that you can place, and claim or attack only when sure. Against bots,
    <b>Hint</b> suggests a move and says why.
