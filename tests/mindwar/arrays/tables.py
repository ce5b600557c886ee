"""Every table size, with each option that changes play."""

from mindtable.mindwar import Rules

MIND_WAR = [{}, {"declare": "own-turn"}, {"standoff": 2}, {"standoff": 0, "limit": 4}]
LITERATURE = [{}, {"wrong_split": "opponents"}, {"limit": 4}]
TABLES = [
    *((players, Rules(**options)) for players in (4, 6, 8) for options in MIND_WAR),
    *(
        (players, Rules(preset="literature", declare="own-turn", deck=deck, **options))
        for players, deck in ((4, 48), (6, 48), (8, 48), (6, 54))
        for options in LITERATURE
    ),
    *(
        (n, Rules(preset="literature", deck=54, declare="any-time", stop="majority"))
        for n in (4, 8)
    ),
]
