### What the coach says in the Mind Game tutorial. A `slip` answers a tap on the wrong control.

slip-card = You could choose that card in a real game, but not here.
slip-chi = Chi pays for cards, but no Affinity is ever in that stack.
slip-meditate = Meditating would take your whole turn, and there is better to do.
slip-reveal = A Revelation would fail now, and show Fox all your cards.
slip-pick-up = That is for taking back your Being, or your Memory’s top card. Not now.
slip-end-turn = Storing is up to you in a real game. This time, try it.
slip-payment = In a real game, that changes how you pay. This way is the cheapest.

goal =
    You and Fox are rival telepaths. To win, gather <b>Affinity</b> cards and reveal them: with two
    players it takes four, one for each socket by your seat.
hand =
    Your <b>Hand</b> has one Affinity already: Fire. The <b>Chi</b> cards are money, to pay for
    Attacks and Beings.
read-card =
    The number in a card’s corner is its cost. Each card explains itself: tap <b>Call</b> to read
    it.
slip-draw = That draw comes next. First try reading a card.
sixth-card =
    To set up, each player draws a sixth card from either stack. Affinities are in the Inspiration
    Stack, so tap <b>Inspiration</b>.
memory =
    Your <b>Memory</b> is a second pile, which a raid on your Hand cannot reach. Tap <b>Fire</b> to
    put it there.
memory-counts = An Affinity in your Memory still counts toward a win. Tap <b>Start my Memory</b>.
meditate =
    In a turn you meditate, play a card, or reveal. Tap <b>Meditate</b> to draw a Chi card and an
    Inspiration card.
store =
    Light is your second Affinity! A Meditation may end with storing one card, so tap <b>Light</b>.
stored =
    It goes to the bottom, and a later Meditation can pick up the top card. Tap <b>Store and end
    turn</b>.
being =
    This turn, play a card. A <b>Being</b> stays on the table, to help or hinder a player: tap
    <b>Sentinel</b>.
target = Sentinel makes Attacks on its player cost more, so you want it yourself. Tap <b>Me</b>.
slip-target = That would guard Fox. Give rivals only bad Beings.
pay = It costs 1, so your One Chi is lifted to pay. Tap <b>Place</b>.
shown-water =
    Fox asked you for Air, and missed. To pay 1 less, Fox <b>showed Water</b>, which now lies by
    Fox’s seat. Remember that!
attack = Most <b>Attacks</b> take Affinities from rivals. Use what you know: tap <b>Call</b>.
most-cost = Call costs 3 Chi, the most that you may ever pay for one card. Tap <b>Choose names</b>.
name-water =
    Fox must hand over each Affinity that you <b>name</b>, until you miss. So begin with the sure
    one: tap <b>Water</b>.
slip-water = That could miss, and end the Attack. Fox showed Water.
name-earth = After that, a guess costs nothing. Try <b>Earth</b>.
slip-earth = Any guess would do in a real game. Here, try Earth.
name-both = Tap <b>Name Water and Earth</b>.
slip-more-names = You could go on guessing, but two hits are enough.
four-held =
    Two hits make four, and an Attack comes back to your Hand after use. But it took your turn, so
    Fox moves before you can reveal.
given-dark = Fox paid extra to get past your Sentinel, and gave you <b>Dark</b>.
clash =
    That is no gift: <b>Dark and Light clash</b>. While you hold both, in your Hand or your Memory,
    you cannot win.
shed = You must shed one of the two. This Attack removes a card from your Hand: tap <b>Forget</b>.
slip-clash = With both Dark and Light, a Revelation fails.
discount =
    <b>Showing an Affinity</b> from your Hand takes 1 off a cost. You keep the card, but all see it:
    tap <b>Show Dark</b>.
free = Now Forget is free. Tap <b>Choose cards</b>.
pick-dark = Light is out of reach in your Memory, so tap <b>Dark</b>.
slip-pick = Without that card you would still hold Dark with Light.
remove-dark = Tap <b>Remove Dark</b>.
slip-remove = It is Dark that must go.
reveal = Four Affinities and no clash, but you win only by showing them. Tap <b>Reveal</b>.
reveal-wins =
    With too few, you would lose your turn and your secrets. You have enough: tap <b>Reveal and
    win</b>.
won = You win! At any table, it takes two more Affinities than there are players.
advice =
    Only ten cards are Affinities, so remember who has which. Beware a rival who places a
    Herald. Against bots, <b>Hint</b> suggests a move and says why.
