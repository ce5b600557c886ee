"""Rewrite what is made from the cards' catalogue: the built-in texts, and the manual's tables."""

import json
import re
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from mindtable.mindgame.cardsets import toml_file
from mindtable.mindgame.cardsets.cards import DARK, LIGHT
from mindtable.mindgame.cardsets.parts import Part, parts
from mindtable.mindgame.cardsets.reading import BUILT_IN, built_in, editions
from mindtable.mindgame.cardsets.wording import WRITTEN, fresh_text, text_key
from mindtable.mindgame.effects.conditions import Count
from mindtable.mindgame.effects.terms import Field, Who
from mindtable.mindgame.effects.triggers import Trigger

PAGE = Path(__file__).parents[1] / "docs/card-sets.md"
HEADINGS = {
    "traits": ("Trait", "Values", "Example", "Its text"),
    "operations": ("`do`", "`from`", "Its own keys", "Example", "Its text"),
    "keys": ("Key", "Values", "Meaning"),
    "players": ("Player", "Who it is"),
    "counts": ("Count", "What it is"),
    "triggers": ("`when`", "The moment"),
    "conditions": ("`when`", "Its text"),
}
FAMILIES = {"a player": get_args(Who), "a count": get_args(Count), "a trigger": get_args(Trigger)}


def values(field: Field) -> str:
    words, families = set(field.words), []
    for name, family in FAMILIES.items():
        if words >= set(family):
            words, families = words - set(family), [name]
    span = [" to ".join(map(str, field.range)).replace("-", "\u2212")] if field.range else []
    return ", ".join([*span, *(it for it in field.words if it in words), *families]) or "true"


def cells(part: Part) -> list[str]:
    row = [f"`{part.word}`"]
    if part.field:
        row.append(values(part.field))
    if part.keys:
        keys = dict.fromkeys(key for keys in part.keys.values() for key in keys)
        row += [", ".join(filter(None, part.keys)), ", ".join(keys)]
    if part.example:
        row.append(f"`{toml_file.inline(part.example)}`")
    return [*row, part.help]


def with_tables(page: str) -> str:
    """Each table stands under a comment that names it."""
    for name, described in parts().items():
        headings = HEADINGS[name]
        head, *rows = (f"| {' | '.join(it)} |\n" for it in (headings, *map(cells, described)))
        table = "".join([head, "|---" * len(headings) + "|\n", *rows])
        mark = f"<!-- {name}: written by scripts/card_texts.py -->\n\n"
        before, after = page.split(mark)
        page = before + mark + table + re.sub(r"\A(\|.*\n)*", "", after)
    return page


def built_in_texts() -> str:
    texts = {}
    for cards in (built_in(edition) for name in BUILT_IN for edition in editions(name)):
        pair = cards.by_id[DARK].name, cards.by_id[LIGHT].name
        for card in (replace(it, text="") for it in cards.cards):
            texts[text_key(card, *pair)] = fresh_text(card, *pair)
    return json.dumps(texts, ensure_ascii=False, indent=2) + "\n"


def fresh() -> dict[Path, str]:
    return {WRITTEN: built_in_texts(), PAGE: with_tables(PAGE.read_text(encoding="utf-8"))}


if __name__ == "__main__":
    for path, text in fresh().items():
        path.write_text(text, encoding="utf-8")
