"""All that differs between Mind War and Literature. Other code asks a preset, never its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec import UNSET, UnsetType

from mindtable.mindwar.engine.cards import HALF_SUIT_DECKS, HOUSE_DECK, REALMS, Deck

PresetName = Literal["mind-war", "literature"]


@dataclass(frozen=True, kw_only=True)
class Preset:
    name: PresetName
    title: str
    houses_word: str
    decks: Mapping[int | UnsetType, Deck]
    """By the option `deck`."""
    defaults: Mapping[str, object]
    """Of the options that differ. One that is not listed is not this preset's."""
    record_defaults: Mapping[str, object]
    """Where a record that leaves an option out means something else. Its format fixes these."""
    only: Mapping[str, tuple[object, ...]]
    """The options that take just some of their values here."""
    realms: tuple[tuple[str, ...], ...]
    """A team that wins every House of one wins the game."""
    has_sneaks: bool
    claims_name_holders: bool
    declarer_plays_on: bool
    """Right or wrong; and with an empty hand, names who leads."""

    def realm_of(self, house: str) -> tuple[str, ...]:
        """The Houses of its realm; none if there are no realms."""
        for realm in self.realms:
            if house in realm:
                return realm
        return ()


MIND_WAR = Preset(
    name="mind-war",
    title="Mind War",
    houses_word="Houses",
    decks={UNSET: HOUSE_DECK},
    defaults={"declare": "turn-start", "standoff": 20},
    record_defaults={},
    only={"declare": ("turn-start", "own-turn")},
    realms=tuple(REALMS.values()),
    has_sneaks=True,
    claims_name_holders=False,
    declarer_plays_on=False,
)
LITERATURE = Preset(
    name="literature",
    title="Literature",
    houses_word="half-suits",
    decks={len(deck.cards): deck for deck in HALF_SUIT_DECKS},
    defaults={
        "declare": "any-time",
        "standoff": 0,
        "deck": 48,
        "wrong_split": "void",
        "stop": "all",
    },
    record_defaults={"declare": "own-turn"},
    only={"declare": ("own-turn", "any-time"), "standoff": (0,)},
    realms=(),
    has_sneaks=False,
    claims_name_holders=True,
    declarer_plays_on=True,
)
PRESETS: dict[str, Preset] = {preset.name: preset for preset in (MIND_WAR, LITERATURE)}
