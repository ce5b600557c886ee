"""The game that the tutorial plays. Its words are in `web/mindwar/tutorial.js`, by move number."""

from functools import cache

from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.mindwar.engine.game import Game
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Sneak
from mindtable.mindwar.engine.record import Record

YOU, FOX, HERON, LYNX = range(4)

_HANDS = (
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

_MOVES = (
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


@cache
def lesson() -> Record:
    deal = [
        [f"{house}-{rank}" for house, ranks in hand.items() for rank in ranks.split()]
        for hand in _HANDS
    ]
    game = Game(deal, toss=YOU)
    for move in _MOVES:
        game.play(move)
    return game.record(["You", "Fox", "Heron", "Lynx"])
