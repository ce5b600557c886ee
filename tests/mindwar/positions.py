"""Hand-built positions. A hand is written as words: `gold` is a whole House, `ruby-king` a card."""

from mindtable.mindwar import Ask, Game, Lead, Rules, Sneak
from mindtable.mindwar.engine.cards import HOUSE_CARDS


def cards(words):
    return [card for word in words.split() for card in HOUSE_CARDS.get(word, [word])]


def dealt(*hands, toss=0, **options):
    """A new game. The cards that no hand names fill the hands up, in deck order from seat 0."""
    named = [cards(hand) for hand in hands]
    rules = Rules(**options)
    deck = cards(" ".join(rules.houses))
    rest = (card for card in deck if not any(card in hand for hand in named))
    size = len(deck) // len(hands)
    deal = [hand + [next(rest) for _ in range(size - len(hand))] for hand in named]
    return Game(deal, toss, rules)


def started(*hands, lead=0, **options):
    """The same, with `lead` about to take the first turn."""
    game = dealt(*hands, toss=lead, **options)
    game.play(Lead(lead, lead))
    return game


def ask(game, target, card):
    """The seat on turn asks. True on a hit."""
    return game.play(Ask(game.turn, target, card)).hit


def take(game, target, words):
    for card in cards(words):
        assert ask(game, target, card)


def miss(game, target, card):
    assert not ask(game, target, card)


def sneak(seat, house, *holders):
    """A Sneak Attack that names six holders from king to dragon, or one for all six."""
    seats = holders * 6 if len(holders) == 1 else holders
    return Sneak(seat, house, dict(zip(HOUSE_CARDS[house], seats, strict=True)))


def court(house):
    """All of a House but its dragon."""
    return " ".join(HOUSE_CARDS[house][:5])


def high(house):
    """King, queen and prince."""
    return " ".join(HOUSE_CARDS[house][:3])


def low(house):
    """Princess, wizard and dragon."""
    return " ".join(HOUSE_CARDS[house][3:])


def play_out(game, bots):
    while (seat := game.turn) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return game
