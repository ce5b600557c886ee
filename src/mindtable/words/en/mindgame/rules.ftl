### The rules of Mind Game in brief. `rules.md` has them whole.
###
### $needed is the number of Affinities that wins. $clash is `yes` if the card set has both of the
### Affinities that clash, and $dark and $light are then the set's names for them.

## The summary, which must fit a screen of 360 × 640. Each point opens with its <strong> words.

gather =
    { $clash ->
        [yes]
            <strong>Gather</strong> <b>{ $needed } Affinities</b> in your Hand and Memory, but never
            { $dark } with { $light }.
       *[no] <strong>Gather</strong> <b>{ $needed } Affinities</b> in your Hand and Memory.
    }
    Each turn, do <b>one</b> of the next three things.
meditate =
    <strong>Meditate:</strong> draw Chi. Pick up the top card of Inspiration or of your Memory, or
    your Being. Then store a card, if you wish.
play =
    <strong>Play a card.</strong> An Attack acts, then comes back to you. A Being stays with any
    player who has none.
reveal =
    <strong>Reveal</strong> all your cards. With enough, <b>you win</b>; if not, all have seen them.
    { $rounds ->
        [0] { "" }
        [one] After { $rounds } round it is a draw.
       *[other] After { $rounds } rounds it is a draw.
    }
pay =
    <strong>To pay</strong> a card’s cost, spend up to 3 Chi, with no change. Show an Affinity from
    your Hand to pay 1 less.

## The glossary. `.forms` lists the ways in which a term is written in a sentence, where it is then
## underlined. These take no tags.

term-affinity = Affinity
    .forms = Affinity, Affinities
    .means =
        Gather { $needed } Affinities, in Hand and Memory together, and reveal them to win. Showing
        one from your Hand takes 1 Chi off a cost.
term-chi = Chi
    .forms = Chi
    .means =
        Chi pays for Beings and Attacks: at most 3 at once, and with no change. You draw it when you
        meditate.
term-attack = Attack
    .forms = Attack, Attacks
    .means =
        Pay an Attack’s cost and do what it says. Unless it is for one use, it then comes back to
        your Hand, to be played again on a later turn.
term-being = Being
    .forms = Being, Beings
    .means =
        A Being is placed in front of any player who has none, and helps or hinders them: they are
        the “you” of its text. They may pick it up when they meditate.
term-hand = Hand
    .forms = Hand, Hands
    .means =
        The cards that you can play or pay with. Rivals know only how many, until an Attack shows
        them more.
term-memory = Memory
    .forms = Memory, Memories
    .means =
        Your face-down queue: cards go in underneath and come out from the top. Attacks on just your
        Hand miss them, and Affinities there still count.
term-chi-stack = Chi Stack
    .forms = Chi Stack
    .means = The Chi that you draw from as you meditate. Chi that is spent goes back under it.
term-inspiration-stack = Inspiration Stack
    .forms = Inspiration, Inspiration Stack
    .means =
        The Affinities, Beings and Attacks that nobody has yet. You may pick up its top card as you
        meditate.
term-meditation = Meditation
    .forms =
        Meditate, Meditated, Meditating, Meditation, meditate, meditated, meditating, meditation
    .means = A turn spent on yourself: draw Chi, pick up one card, then store one if you wish.
term-store = Store
    .forms = store, stored
    .means = Put a card from your Hand under your Memory, as the last step of a Meditation.
term-revelation = Revelation
    .forms = Revelation, reveal, revealed
    .means =
        A turn spent showing your Hand and Memory.
        { $clash ->
            [yes] With { $needed } Affinities and no clash you win.
           *[no] With { $needed } Affinities you win.
        }
        Otherwise everyone has seen your cards.
term-cost = Cost
    .forms = Printed cost, cost, costs
    .means =
        The number on a card, changed by Beings, less 1 if you show an Affinity. Above 3, the card
        cannot be played.
term-naming = Naming
    .forms = Name, Named, Names, name, named, names
    .means =
        Say which cards you want. Whoever you ask must hand over each one that they have, in Hand or
        Memory unless the card says which. The whole table hears the names and sees the hits.
# The leaflet has this too.
clash =
    { $dark } and { $light } clash: with both in Hand or Memory, you cannot win. Only a card can rid
    you of one.
term-clash = Clash
    .forms = clash, clashes, Dark with Light, Dark and Light
    .means = { clash }

## The lobby's options. Each is a label, with an `.option` and a `.help` for each $value.

round-limit = Round limit
    .option =
        { $value ->
            [0] None
           *[other] { $value }
        }
    .help =
        { $value ->
            [0] The game goes on until somebody wins.
            [one] If nobody has won after { $value } round, the game is a draw.
           *[other] If nobody has won after { $value } rounds, the game is a draw.
        }

## So many cards of one kind

counted =
    { $kind ->
        [affinity]
            { $count ->
                [one] { $count } Affinity
               *[other] { $count } Affinities
            }
        [chi]
            { $count ->
                [one] { $count } Chi card
               *[other] { $count } Chi cards
            }
        [attack]
            { $count ->
                [one] { $count } Attack
               *[other] { $count } Attacks
            }
       *[being]
            { $count ->
                [one] { $count } Being
               *[other] { $count } Beings
            }
    }

## A line on each bot level, and on each memory setting

about-level =
    { $level ->
        [random] Makes any legal move, however foolish.
        [novice] Knows its cards, but remembers nothing and overlooks a lot.
        [casual] Remembers what it has just seen, and takes no notice of who is ahead.
        [keen] Remembers the last few turns, and overlooks fewer of its chances.
        [regular] Tracks every card that it has seen, and attacks the leader.
        [expert] Imagines the cards that it cannot see, and plays each choice out.
        [master] Has learned by playing itself, and plays each choice out hundreds of times.
       *[other] { "" }
    }
about-memory =
    { $memory ->
        [classic] You see only each player’s latest turn, and must remember the rest.
        [log] You can look back at every turn.
        [assisted] Every turn, plus notes of the cards that you have seen each player hold.
       *[other] { "" }
    }

# Beneath a card's words, if its designer has worded it. $side is the one on show.
wording =
    { $side ->
        [text] What it does. Tap for the designer’s wording.
       *[wording] The designer’s wording. Tap for what it does.
    }
