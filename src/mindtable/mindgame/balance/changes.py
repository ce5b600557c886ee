"""How two sets differ, and how their reports do."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from mindtable.core.estimates import Estimate, difference
from mindtable.mindgame.balance.findings import Line, line
from mindtable.mindgame.balance.report import Balance
from mindtable.mindgame.balance.verdicts import FEWEST_GAMES
from mindtable.mindgame.cardsets.cards import Card, CardSet

MEASURES = {
    "won": "Games won",
    "median_rounds": "Median rounds",
    "median_largest_hand": "Median largest Hand",
    "being_turns": "Turns that place a Being",
    "last_haul": "Affinities from a winner's last Attack",
}
_CARD_MEASURES = {
    "worth": "worth",
    "plays": "plays a game",
    "played_in": "games played in",
    "players_win": "its players win",
    "winners_with": "winners with it",
    "last_attack": "winners' last Attack",
}


class Change(msgspec.Struct, frozen=True):
    measure: str
    card: str | None
    label: str
    old: float
    new: float
    change: Estimate
    clear: bool
    """Whether the interval leaves out zero."""


def ordinal(place: int) -> str:
    return ("1st", "2nd", "3rd")[place] if place < 3 else f"{place + 1}th"


def compare(new: Balance, old: Balance) -> list[Change]:
    """Every figure that both reports have."""
    pairs: list[tuple[str, str | None, str, Estimate | None, Estimate | None]] = [
        (name, None, label, getattr(new, name), getattr(old, name))
        for name, label in MEASURES.items()
    ]
    for place, wins in enumerate(new.seat_wins):
        label = f"Wins of the {ordinal(place)} player"
        pairs.append(("seat_wins", None, label, wins, old.seat_wins[place]))
    for card, now in new.cards.items():
        if before := old.cards.get(card):
            pairs += [
                (name, card, f"{now.name}: {words}", getattr(now, name), getattr(before, name))
                for name, words in _CARD_MEASURES.items()
            ]
    changes = []
    for name, card_id, label, after, earlier in pairs:
        if after and earlier:
            gap = difference(after, earlier)
            changes.append(
                Change(name, card_id, label, earlier.value, after.value, gap, gap.excludes(0))
            )
    return changes


def moves(new: Balance, old: Balance) -> Iterator[Line]:
    """The main figures that have surely moved: the set's, then the cards' by how far."""

    def moved(after: Estimate, before: Estimate, scale: int = 100) -> dict[str, float]:
        is_sure = difference(after, before).widened().excludes(0)
        now, then = scale * after.value, scale * before.value
        return {"now": now, "then": then} if is_sure and round(now) != round(then) else {}

    if min(new.games, old.games) < FEWEST_GAMES:
        return
    if change := moved(new.median_rounds, old.median_rounds, 1):
        yield line("mindgame/playtest:moved-length", **change)
    if change := moved(new.won, old.won):
        yield line("mindgame/playtest:moved-won", **change)
    for place, pair in enumerate(zip(new.seat_wins, old.seat_wins, strict=True), 1):
        if change := moved(*pair):
            yield line("mindgame/playtest:moved-seat", place=place, **change)
    pairs = [(now, old.cards[card]) for card, now in new.cards.items() if card in old.cards]
    pairs.sort(key=lambda it: -abs(it[0].worth.value - it[1].worth.value))
    for now, before in pairs:
        if change := moved(now.worth, before.worth):
            yield line("mindgame/playtest:moved-worth", name=now.name, **change)
        # In so many games even a slight change in this is sure.
        is_large = abs(now.uptake.value - before.uptake.value) >= 0.1
        if is_large and (change := moved(now.uptake, before.uptake)):
            yield line("mindgame/playtest:moved-uptake", name=now.name, **change)


def edits(new: CardSet, old: CardSet) -> Iterator[Line]:
    """Those that bear on play. With none, the sets are the same version."""
    for card in new.cards:
        name, before = card.name, old.by_id.get(card.id)
        if not before:
            yield line("mindgame/playtest:added", name=name)
            continue
        if card.copies != before.copies:
            yield line("mindgame/playtest:copies", name=name, now=card.copies, then=before.copies)
        now, then = new.costs.get(card.id), old.costs.get(card.id)
        if now != then and now is not None and then is not None:
            yield line("mindgame/playtest:cost", name=name, now=now, then=then)
        if _effect(card) != _effect(before):
            yield line("mindgame/playtest:rewritten", name=name, text=card.text)
    for card in old.cards:
        if card.id not in new.by_id:
            yield line("mindgame/playtest:removed", name=card.name)


def _effect(card: Card) -> Card:
    bare = replace(card, name="", copies=0, text="", emblem="", flavour="", wording="", photo="")
    return replace(bare, cost=0) if hasattr(bare, "cost") else bare
