### The rules of Mind War and Literature in brief. `rules.md` and `literature.md` have them whole.
###
### The values are the table's options, under their own names. $preset is `mind-war` or `literature`.

## The summary, which must fit a screen of 360 × 640. Each point opens with its <strong> words.

win =
    <strong>Win</strong> all four Houses of one realm for your team, or else the most of the eight.
ask =
    { $preset ->
        [literature] <strong>Ask</strong> an opponent for a card that you lack, of a half-suit that you hold.
       *[mind-war] <strong>Ask</strong> an opponent for a card that you lack, of a House that you hold.
    }
    <b>Hit:</b> take it and go on. <b>Miss:</b> it is their turn. Everyone hears.
claim = <strong>Claim</strong> a House when you and your partners hold all six of its cards.
steal = <strong>Steal</strong> one in a Sneak Attack: name the opponent who holds each card.
when =
    <strong>When?</strong>
    { $declare ->
        [own-turn] Claim or attack <b>at any point of your turn</b>.
       *[turn-start] Claim or attack <b>only before your turn’s first ask</b>.
    }
    <b>Right:</b> you win the House and go on. <b>Wrong:</b> they win it, and your turn ends.
stalled =
    <strong>Stalled?</strong>
    { $limit ->
        [one] After { $limit } repeat the game ends.
       *[other] After { $limit } repeats in a row the game ends.
    }
stalled-with-standoff =
    <strong>Stalled?</strong>
    { $standoff ->
        [one] After { $standoff } repeat a standoff lets you declare mid-turn.
       *[other] After { $standoff } repeats in a row a standoff lets you declare mid-turn.
    }
    After { $limit } the game ends.

literature-win =
    <strong>Win</strong> more half-suits than the other team.
    { $deck ->
        [54] Each suit has two: <b>2 to 7</b>, and <b>9 to Ace</b>. The <b>8s and Jokers</b> make a ninth.
       *[48] Each suit has two: <b>2 to 7</b>, and <b>9 to Ace</b>.
    }
    { $stop ->
        [majority] Play stops once one team cannot be caught.
       *[all] { "" }
    }
literature-claim =
    { $declare ->
        [own-turn]
            <strong>Claim</strong> a half-suit at any point of your turn, by naming who on your team
            holds each card.
       *[any-time]
            <strong>Claim</strong> a half-suit at any time, <b>even out of turn</b>, by naming who on
            your team holds each card.
    }
    <b>Right:</b> you win it.
literature-wrong =
    <strong>Wrong?</strong>
    { $wrong_split ->
        [opponents] The other team wins it, even if only a name is wrong.
       *[void] If an opponent has a card of it, they win it. If only a name is wrong, it is void.
    }
    { $declare ->
        [own-turn] You go on either way.
       *[any-time] The turn stays put.
    }
literature-emptied =
    { $declare ->
        [own-turn] <strong>Emptied</strong> your hand by a claim?
       *[any-time] <strong>Emptied</strong> your hand by a claim, on your turn?
    }
    Pass the lead to a teammate.

## The glossary. `.forms` lists the ways in which a term is written in a sentence, where it is then
## underlined. These take no tags.

term-ask = Ask
    .forms = ask
    .means =
        { $preset ->
            [literature] Name a card that you lack, of a half-suit that you hold, to one opponent.
           *[mind-war] Name a card that you lack, of a House that you hold, to one opponent.
        }
        If they have it, it is yours and you go on. If not, it is their turn.
term-toss = Toss
    .forms = toss
    .means = A coin picks the team that starts, and that team picks which of its players goes first.
# A seat says this of itself too.
out =
    { $declare ->
        [any-time] A player who is out of cards cannot ask or be asked, but may still claim.
       *[other] A player who is out of cards cannot ask, be asked or claim.
    }
term-out = Out of cards
    .forms = out of cards, Out of cards
    .means = { out } They still win or lose with their team.
# The leaflet has this too.
repeat =
    An ask is a repeat if the card has changed hands before, or if the player asked has already
    asked or been asked for it.
term-repeat = Repeat
    .forms = repeat, repeats, repeated ask, repeated asks
    .means = { repeat } After { $limit } in a row the game ends.

term-house = House
    .forms = House, Houses
    .means =
        Six cards under one crest. There are eight Houses, and your team wins one by a claim or a
        Sneak Attack.
term-realm = Realm
    .forms = realm, realms
    .means = A row of four Houses: Stone or Gems. A team that wins a whole realm wins the game at once.
term-claim = Claim
    .forms = Claim, Claims, Claimed, claim, claims, claimed
    .means =
        { $declare ->
            [own-turn] Say that your team holds all six cards of a House, at any point of your own turn.
           *[turn-start]
                Say that your team holds all six cards of a House, only as your turn begins, before
                its first ask.
        }
        Right wins it; wrong gives it to the other team.
term-sneak = Sneak Attack
    .forms = Sneak Attack, Sneak Attacks, attack
    .means =
        { $declare ->
            [own-turn]
                Steal a House by naming the opponent who holds each of its six cards, at any point
                of your own turn.
           *[turn-start]
                Steal a House by naming the opponent who holds each of its six cards, only as your
                turn begins, before its first ask.
        }
        One wrong name gives it to them.
term-declaration = Declaration
    .forms = declare, declaration
    .means = A claim or a Sneak Attack. Right or wrong, it settles a House, whose cards leave play.
term-standoff = Standoff
    .forms = Standoff, standoff
    .means =
        { $standoff ->
            [one] It begins after { $standoff } repeat.
           *[other] It begins after { $standoff } repeats in a row.
        }
        Until the next claim or Sneak Attack, a player may make one even after asking.

term-half-suit = Half-suit
    .forms = half-suit, half-suits
    .means =
        { $deck ->
            [54]
                Six cards of one suit: the Low ones, 2 to 7, or the High ones, 9 to Ace. The four 8s
                and the two Jokers count as a ninth.
           *[48] Six cards of one suit: the Low ones, 2 to 7, or the High ones, 9 to Ace.
        }
        The team that wins more of them wins.
term-literature-claim = { term-claim }
    .forms = { term-claim.forms }
    .means =
        { $declare ->
            [own-turn] At any point of your turn, name who on your team holds each card of a half-suit.
           *[any-time] At any time, on your turn or not, name who on your team holds each card of a half-suit.
        }
        Six right names win it. Right or wrong, its cards leave play and the turn stays where it is.
term-lead = Lead
    .forms = lead
    .means =
        The next turn. If a claim empties your hand on your turn, you pass it to a teammate with
        cards, or failing that to an opponent.
term-void = Void
    .forms = void
    .means = Won by nobody. The team that claimed it did hold all six cards, but a name was wrong.

## The lobby's options. Each is a label, with an `.option` and a `.help` for each $value.

declare =
    { $preset ->
        [literature] When to claim
       *[mind-war] When to claim or attack
    }
    .option =
        { $value ->
            [any-time] At any time
            [own-turn]
                { $preset ->
                    [literature] On your turn
                   *[mind-war] Any time in your turn
                }
           *[turn-start] Start of your turn
        }
    .help =
        { $value ->
            [any-time] Even out of turn, and with no cards left. The turn stays where it is.
            [own-turn]
                { $preset ->
                    [literature] At any point of your own turn, before or after asking.
                   *[mind-war] A gentler variant. You can claim a House as soon as you complete it.
                }
           *[turn-start]
                As printed. A House that you complete by asking can be stolen before you claim it.
        }
standoff = Standoff
    .option =
        { $value ->
            [0] As printed
           *[other] After { $value }
        }
    .help =
        { $value ->
            [0] No standoffs. Players who forget nothing may stall until the limit.
            [one]
                After { $value } repeat in a row (asks that cover old ground), you may declare
                mid-turn until someone does. Our addition, to break a stall.
           *[other]
                After { $value } repeats in a row (asks that cover old ground), you may declare
                mid-turn until someone does. Our addition, to break a stall.
        }
limit = Limit on stalling
    .option = { $value }
    .help =
        { $preset ->
            [literature]
                { $value ->
                    [one]
                        After { $value } repeat the game ends, and the half-suits already won decide
                        it.
                   *[other]
                        After { $value } repeats in a row the game ends, and the half-suits already
                        won decide it.
                }
           *[mind-war]
                { $value ->
                    [one]
                        After { $value } repeat the game ends, and the Houses already won decide it.
                   *[other]
                        After { $value } repeats in a row the game ends, and the Houses already won
                        decide it.
                }
        }
# $spare is how many cards are left once every hand has as many.
deck = Deck
    .option = { $value } cards
    .help =
        { $value ->
            [54]
                { $spare ->
                    [0] The four 8s and two Jokers make a ninth half-suit.
                   *[other]
                        The four 8s and two Jokers make a ninth half-suit. Some hands get one card
                        more.
                }
           *[48] Eight half-suits, with the 8s left out.
        }
wrong-split = Right team, wrong names
    .option =
        { $value ->
            [opponents] Opponents win it
           *[void] Nobody wins it
        }
    .help =
        When your team does hold a whole half-suit, but your claim puts a card in the wrong hand.
stop = Play until
    .option =
        { $value ->
            [majority] It is decided
           *[all] All are claimed
        }
    .help =
        { $value ->
            [majority] The game ends as soon as one team cannot be caught.
           *[all] Every half-suit is played for, even once a team cannot be caught.
        }

## A line on each bot level, and on each memory setting

about-level =
    { $level ->
        [random] Asks at random, and remembers nothing.
        [novice] Remembers only the last few asks, and chases one set at a time.
        [casual] Follows the cards that it is collecting, and soon forgets the rest.
        [keen] Remembers most of what matters to it, but not how the game began.
        [regular] Forgets nothing, and works out all that follows from it.
        [expert] Knows the exact chance of every card, and plays the odds.
        [sharp] Forgets old asks, but more than makes up for it with a master’s timing.
        [veteran] Has a master’s timing and a long memory, but overlooks some chances.
        [master] Reads why you ask, sets traps, and has learned from playing itself.
       *[other] { "" }
    }
about-memory =
    { $memory ->
        [classic] You see only the last two asks, as at a real table.
        [log] You can look back at every move.
        [assisted] Every move, plus notes of what your own seat can deduce, with exact odds.
       *[other] { "" }
    }
