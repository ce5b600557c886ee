"""The games that the tutorials play. Their steps are in `web/mindwar/tutorials`, by move number."""

from collections.abc import Iterable
from functools import cache

from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.game import Game
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak
from mindtable.mindwar.engine.record import Record
from mindtable.mindwar.engine.rules import Rules

_NAMES = ("You", "Fox", "Heron", "Lynx", "Otter", "Wren")
YOU, FOX, HERON, LYNX, OTTER, WREN = range(6)

_MIND_WAR_HANDS = (
    {
        "gold": "king queen prince princess",
        "iron": "king",
        "ruby": "king queen prince princess wizard",
        "topaz": "king queen",
    },
    {
        "gold": "wizard",
        "silver": "king",
        "copper": "king queen prince",
        "sapphire": "king queen",
        "emerald": "king queen",
        "ruby": "dragon",
        "topaz": "prince princess",
    },
    {
        "gold": "dragon",
        "silver": "prince princess wizard dragon",
        "copper": "dragon",
        "iron": "queen prince princess wizard dragon",
        "sapphire": "dragon",
    },
    {
        "silver": "queen",
        "copper": "princess wizard",
        "sapphire": "prince princess wizard",
        "emerald": "prince princess wizard dragon",
        "topaz": "wizard dragon",
    },
)

_MIND_WAR_MOVES = (
    Lead(YOU, YOU),
    Ask(YOU, FOX, "gold-wizard"),
    Ask(YOU, FOX, "gold-dragon"),
    # Two clues: each asker can hold only one card of that House.
    Ask(FOX, HERON, "ruby-king"),
    Ask(HERON, LYNX, "gold-king"),
    Ask(LYNX, YOU, "copper-dragon"),
    Claim(YOU, "gold"),
    # Ruby is completed too late to claim.
    Ask(YOU, FOX, "ruby-dragon"),
    Ask(YOU, FOX, "iron-queen"),
    Sneak(FOX, "ruby", dict.fromkeys(HOUSE_CARDS["ruby"], YOU)),
    Claim(FOX, "copper"),
    Claim(HERON, "iron"),
    # These asks place every Silver card.
    Ask(HERON, LYNX, "silver-king"),
    Ask(LYNX, HERON, "silver-prince"),
    Ask(LYNX, HERON, "silver-princess"),
    Ask(LYNX, HERON, "silver-wizard"),
    Ask(LYNX, HERON, "silver-dragon"),
    Ask(LYNX, YOU, "silver-king"),
    Sneak(YOU, "silver", dict.fromkeys(HOUSE_CARDS["silver"], LYNX) | {"silver-king": FOX}),
)


_LITERATURE_HANDS = (
    {"diamonds": "ace", "hearts": "2 3 4", "spades": "9 10 jack queen"},
    {"clubs": "2 3 4 5", "diamonds": "9 10 jack", "hearts": "5"},
    {"clubs": "9 10 jack queen king ace", "hearts": "7", "spades": "ace"},
    {"clubs": "6", "diamonds": "queen", "hearts": "6", "spades": "2 3 4 5 6"},
    {"diamonds": "2 3 4 5 6 7", "spades": "7 king"},
    {"clubs": "7", "diamonds": "king", "hearts": "9 10 jack queen king ace"},
)


def _claim(seat: int, house: str, *others: int) -> Claim:
    """`others` are named for the last cards, and the claimer for the rest."""
    holders = (*[seat] * (6 - len(others)), *others)
    return Claim(seat, house, dict(zip(HOUSE_CARDS[house], holders, strict=True)))


_LITERATURE_MOVES = (
    Lead(YOU, YOU),
    Ask(YOU, FOX, "5-hearts"),
    Ask(YOU, FOX, "6-hearts"),
    Ask(FOX, HERON, "ace-diamonds"),
    # The two asks for Hearts place the 7 and the 6.
    Ask(HERON, WREN, "6-hearts"),
    Ask(WREN, OTTER, "2-clubs"),
    Ask(OTTER, LYNX, "9-spades"),
    Ask(LYNX, YOU, "7-hearts"),
    Ask(YOU, LYNX, "6-hearts"),
    _claim(YOU, "low-hearts", HERON),
    Ask(YOU, FOX, "king-spades"),
    # The two ways to be wrong: names swapped, and a card with an opponent.
    _claim(FOX, "low-clubs", WREN, LYNX),
    _claim(FOX, "high-diamonds", LYNX, WREN, WREN),
    Lead(FOX, LYNX),
    Ask(LYNX, OTTER, "7-spades"),
    _claim(LYNX, "low-spades"),
    Lead(LYNX, WREN),
    _claim(WREN, "high-hearts"),
    Lead(WREN, YOU),
    # The notes cannot place these two, so the learner gives the names.
    _claim(YOU, "high-spades", OTTER, HERON),
    Lead(YOU, HERON),
    _claim(HERON, "high-clubs"),
    Lead(HERON, OTTER),
    _claim(OTTER, "low-diamonds"),
)


@cache
def mind_war_lesson() -> Record:
    deal = [
        [f"{house}-{rank}" for house, ranks in hand.items() for rank in ranks.split()]
        for hand in _MIND_WAR_HANDS
    ]
    return _played(Game(deal, toss=YOU), _MIND_WAR_MOVES)


@cache
def literature_lesson() -> Record:
    deal = [
        [f"{rank}-{suit}" for suit, ranks in hand.items() for rank in ranks.split()]
        for hand in _LITERATURE_HANDS
    ]
    rules = Rules(preset="literature", declare="own-turn")  # a learner cannot cut in on a script
    return _played(Game(deal, toss=YOU, rules=rules), _LITERATURE_MOVES)


def _played(game: Game, moves: Iterable[Move]) -> Record:
    for move in moves:
        game.play(move)
    return game.record(_NAMES[: game.players])
