### A line of help for each $word that a designer can write. The manual's tables are made from these.

key =
    { $word ->
        [see] How many cards the doer sees, and then chooses from. Without it, cards move unseen and unchosen, but a look sees them all.
        [pick] How many cards must move. If there are fewer, they all move. It is 1 unless you say otherwise, except that a show shows them all.
        [up_to] In place of a fixed number, the most that the doer may choose. They may choose none, but must say at least one name.
        [only] The one kind of card that may be chosen or named. Names are of Affinities unless you say otherwise.
        [until_miss] The names are said in order, and stop at the first miss.
        [leave] In place of a fixed number, as many cards move as will leave this many in the pile.
        [bottom] The cards are found at the bottom of the Memory, and not at the top.
        [rest_under] The cards that were seen and not chosen go under their stack.
        [shown] Every player sees the cards that are seen or moved.
        [to] Where the cards go. In a swap, it is the partner’s pile.
        [top] The cards go on top of the Memory or stack, and not under it.
        [of] The player to whom the cards go. It is their owner unless you say otherwise.
        [with] The partner in a swap. It is the doer unless you say otherwise.
        [by] The doer: the player who takes the step and makes its choices. It is you unless you say otherwise.
        [on] The player to whom the step is done.
        [may] The doer may decline the step, before seeing anything.
        [if] The step is taken only if this count is above zero, or is above or below what you give.
        [unless] The step is taken only if the same test would fail.
        [above] What the tested count must be greater than.
        [below] What the tested count must be less than.
        [when] The trigger of a Being’s step. A later step without one carries on from the step before.
       *[from] The pile in which the step finds its cards. A mind is a Hand and a Memory together.
    }
trigger =
    { $word ->
        [placed] A player has just played this Being from their Hand.
        [picked-up] You have picked this Being up in a Meditation, and stored a card if you wished.
        [turn-start] Your turn begins.
        [turn-end] Your turn ends.
        [meditation-start] You meditate, and have drawn your Chi, but have not yet picked up.
        [meditation-end] You have meditated, and this Being is still in front of you.
        [attack] You have played an Attack on anyone, even one that was stopped.
        [revelation] Your Revelation has failed.
        [strike] Your Attack has reached a rival, who is the target.
        [attacked] A rival’s Attack has reached you. That rival is the target.
        [robbed] A step that a rival did has removed cards from your Hand or Memory, to a stack or another player. That rival is the target.
        [rival-meditation] A rival, who is the target, has meditated.
        [rival-attack] A rival, who is the target, has played an Attack on anyone.
        [rival-being] A rival, who is the target, has placed a Being in front of anyone.
       *[rival-revelation] A rival, who is the target, has made a Revelation that failed.
    }
count =
    { $word ->
        [result] The number of cards that the step before moved, showed or won by naming. Any other step counts 1 if it was done, and a payment only if it was made in full.
        [players] The number of players in the game.
        [your-hand] The number of cards in your Hand.
        [their-hand] The number of cards in their Hand.
        [your-memory] The number of cards in your Memory.
        [their-memory] The number of cards in their Memory.
        [your-being] 1 if you have a Being, and otherwise 0.
        [their-being] 1 if they have a Being, and otherwise 0.
        [beings] The number of Beings in play.
        [chi-stack] The number of cards in the Chi Stack.
       *[inspiration-stack] The number of cards in the Inspiration Stack.
    }
player =
    { $word ->
        [you] Whoever played the Attack, or has the Being in front of them.
        [target] The target of the Attack or of the trigger. If there is none, it is you.
        [chosen] The player whom an earlier step chose.
        [placer] Whoever placed the Being.
        [left] The next player clockwise: from each of the step’s group if it has one, and otherwise from the doer. As the doer, it is the one next to you.
        [right] The same, but anticlockwise.
        [rivals] A group: each of your rivals in turn, clockwise.
       *[everyone] A group: you, and then each rival.
    }
# For a trait that cannot stand alone, and so has no card to take its text from.
trait =
    { $word ->
        [returns] When this leaves play by its own effect, it returns to your Hand.
       *[other] { $word }
    }
