### Mind Game's rules, for a table with no computer at it. They must fit one page.
###
### A blank line parts paragraphs. `#` opens a heading, `-` a point, and `1.` a step.

goal =
    # The goal

    Hold enough Affinities, counting your Hand and your Memory together, then spend a turn on a
    <b>Revelation</b> to show them.
players = <b>Players</b>
affinities = <b>Affinities</b>
cards = # The cards
kind =
    { $kind ->
        [affinity] - <b>Affinities</b> win the game, and make other cards cheaper.
        [chi] - <b>Chi cards</b> are what you pay with. The square shows a card’s worth.
        [attack] - <b>Attacks</b> reach into a Hand, a Memory or a Being’s place.
       *[being] - <b>Beings</b> go in front of a player, and help or hinder them.
    }
set-up =
    # Set-up

    1. Shuffle the { $chi } Chi cards into the <b>Chi Stack</b>, and the other { $inspiration } cards
    into the <b>Inspiration Stack</b>. Both lie face down.

    2. Pick a first player at random. Play goes clockwise.

    3. Deal everyone a <b>Hand</b> of two Chi cards and three Inspiration cards. In turn, look at
    yours and draw a sixth from either stack.

    4. Lay any one of the six face down in front of you. It starts your <b>Memory</b>, a pile that
    you may look through but never reorder. Hand and Memory have no size limit.
meditation =
    # Your turn

    Do just one of three things: <b>meditate</b>, <b>play a card</b>, or make a <b>Revelation</b>.
    You cannot pass.

    # Meditation

    1. <b>Draw</b> a card from the Chi Stack, unless it is empty.

    2. <b>Pick up</b> one card, if you can: the top of the Inspiration Stack, the top of your Memory,
    or the Being in front of you.

    3. If you wish, <b>store</b> any one card from your Hand under your Memory.
playing =
    # Playing a card

    1. Start from the <b>cost</b> in the card’s circle, and add any changes that Beings make. You may
    <b>show one Affinity</b> from your Hand, and keep it, to pay 1 less.

    2. <b>Pay</b> with Chi cards, face up, and put them under the Chi Stack. You get no change, and
    may never hand over more than 3 Chi, so a higher cost cannot be paid. A cost of 0 or less is free.

    3. A <b>Being</b> goes face up in front of any player who has none, you included, and they cannot
    refuse it. An <b>Attack</b> acts, then comes back to your Hand.

    # Revelation

    Show your Hand and your Memory. If they meet the goal, <b>you win</b>. Otherwise every card goes
    back where it was: you have lost a turn, and your secrets.

## Fine points. Each is printed only for a card set that needs it, except for `always`.

fine-points = # Fine points
beings = - On a Being, “you” is the player it is in front of, who may pick it up to keep.
attacks =
    - An Attack is out of your Hand while it acts. Cards that you take go to your Hand. If there are
    too few, it does what it can.
on-yourself =
    - You may attack yourself only with { $cards }. Your own Being does not guard you.
random = - For <b>random</b> cards, the owner mixes their Hand face down and you draw blind.
memory-seen = - Memory cards that you leave keep their order.
naming =
    - <b>Name</b> cards aloud. Whoever you ask hands over, face up, each one that they have. You may
    name one of your own, as a bluff.
every-rival =
    - An Attack on <b>every rival</b> goes clockwise. No rival’s Being changes its cost, but each may
    block it for its own player. A name misses only if nobody has it.
leaving =
    - A Being that <b>leaves play</b>, and a <b>one-use</b> Attack, go under the Inspiration Stack.
acting = - A Being acts only while it is in play, unless it says otherwise. Rivals’ Beings act clockwise.
turns =
    - An <b>extra turn</b> follows your own, and never earns another. At most one extra or
    <b>skipped</b> turn can be due, and the two cancel.
blocked = - A blocked Attack is still paid for, and comes back.
always =
    - There is no discard pile, and an empty stack is not reshuffled. A card’s own stack is where it
    began.

    - Anyone may count any Hand, Memory or stack. Unless a card says otherwise, only the players
    concerned learn what it saw or moved: do not tell the table.
credit =
    Mind Game is by maverick_weirdo (2010), and these are its rules in our own words. It was
    published without cards. The pictures, and the rulings where its rules are silent, are
    Mindtable’s.

## The list of cards, on the next page.

set = The set <b>{ $name }</b> has { $cards } cards.
kind-heading =
    { $kind ->
        [affinity] # Affinities ({ $cards })
        [chi] # Chi cards ({ $cards })
        [attack] # Attacks ({ $cards })
       *[being] # Beings ({ $cards })
    }
cost = Costs { $cost }.
