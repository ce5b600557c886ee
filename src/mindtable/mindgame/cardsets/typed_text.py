"""The `text` of a card in a file, which is Mindtable's own unless a designer has typed a rule."""

import json

from mindtable.core.reading import all_of, quote
from mindtable.mindgame.cardsets.building import Design, Entry
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.wording import WRITTEN

_IDLE = "does nothing, but takes up the place of a being."  # as every version has ended it
_MOST_NAMED = 3


def set_apart(entries: list[Entry], design: Design) -> tuple[list[Entry], dict[str, str]]:
    """The entries without it, and the texts. A text that is a card's only rule is its wording."""
    kept, texts = [], {}
    for entry in entries:
        if isinstance(entry.raw, dict) and isinstance(text := entry.raw.get("text"), str):
            raw = {key: value for key, value in entry.raw.items() if key != "text"}
            has_rule = entry.written("effect") or entry.written("wording")
            if has_rule or entry.kind in ("chi", "affinity"):
                texts[entry.id] = " ".join(text.split())
            elif not text.lower().endswith(_IDLE):
                raw["wording"] = text
                design.warnings.append(
                    f'{entry.kind.title()} {quote(entry.written("name") or entry.id)} has a "text" '
                    'but no "effect", so the text is taken as its "wording"'
                )
            entry = entry._replace(raw=raw)
        kept.append(entry)
    return kept, texts


def unused(texts: dict[str, str], cards: CardSet) -> list[str]:
    """A built-in card's text is only left over from an export, and so needs no word."""
    odd = [it for it in cards.cards if texts.get(it.id, it.text) not in (it.text, it.wording)]
    built_in = json.loads(WRITTEN.read_bytes()).values() if odd else ()
    names = [quote(card.name) for card in odd if texts[card.id] not in built_in]
    if not names:
        return []
    more = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
    return [
        f'the "text" of {all_of(names[:_MOST_NAMED] + more)} is not used, and Mindtable writes '
        'another: to show your own words, put them under "wording"'
    ]
