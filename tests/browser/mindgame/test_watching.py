"""Whatever is played, skipped or reloaded, the table tells the truth, and briefly."""

import re
from collections import Counter
from pathlib import Path

from mindtable import mindgame
from tests.mindgame.wild import WISHES, any_game, wildly
from tests.support.records import upload

WATCH = Path(__file__).with_name("watching.js").read_text(encoding="utf-8")
NAMES = ("Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus")
# The reader as a subject that takes another verb, or as an object in the wrong case or place.
SOLECISM = re.compile(
    r"You’s|\bYou (is|has|was|goes|makes|wins)\b|(Hand|Memory) of you|. You\b|^[a-z]|  |[{}]"
    r"|^You .*\b(their own|themselves)\b|\b(undefined|null|false)\b"
)


def games():
    for seed, players in enumerate((2, 4, 7)):
        for cards in ({}, {"cards": WISHES}):
            rules = mindgame.Rules(round_limit=6 + 24 // players, **cards)
            yield mindgame.deal(players, seed=seed, rules=rules)
    yield from (any_game(seed, rounds=8) for seed in (1, 2, 3, 5))


def test_the_table_agrees_with_the_view_and_no_sentence_is_long(site, visit):
    page, checked, sentences = visit("/").page, Counter(), set()
    for seed, game in enumerate(games()):
        for _ in wildly(game, seed):
            pass
        replay = upload(site, game.record(NAMES[: game.players]))
        for seat, memory in enumerate(("assisted", "classic")):
            found = page.evaluate(
                WATCH, {"replay": replay, "seat": seat, "memory": memory, "seed": seed}
            )
            assert found.pop("faults") == [], (seed, memory)
            sentences.update(found.pop("sentences"))
            checked.update(found)
    assert min(checked.values()) > 10, checked
    assert len(sentences) > 1000
    assert [it for it in sentences if len(it.split()) > 16 or SOLECISM.search(it)] == []
