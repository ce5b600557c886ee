"""The options of a game."""

from typing import Any, Literal, get_args

import msgspec
from msgspec import UNSET, UnsetType

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import as_object, keyword, one_of, plain, quote, whole_number
from mindtable.core.rulebook import check_players
from mindtable.mindwar.engine.cards import PLAYER_COUNTS, Deck
from mindtable.mindwar.engine.presets import MIND_WAR, PRESETS, Preset, PresetName

Declare = Literal["turn-start", "own-turn", "any-time"]
Stop = Literal["all", "majority"]
WrongSplit = Literal["void", "opponents"]

_WORDS = {
    "preset": get_args(PresetName),
    "declare": get_args(Declare),
    "wrong_split": get_args(WrongSplit),
    "stop": get_args(Stop),
}
USUAL_LIMIT = 200
_RANGES = {"standoff": (0, 1000), "limit": (1, 1000)}
_BY_PRESET: Any = UNSET


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    """An option that is left out takes its preset's default."""

    preset: PresetName = "mind-war"
    declare: Declare = _BY_PRESET
    """When a player may declare: before their first ask, in their turn, or also out of turn."""
    standoff: int = _BY_PRESET
    """Repeats in a row that begin a standoff; 0 for never."""
    limit: int = USUAL_LIMIT
    """Repeats in a row that end the game."""
    deck: int | UnsetType = UNSET
    """Literature only: 48 cards, or 54."""
    wrong_split: WrongSplit | UnsetType = UNSET
    """Literature only: who wins a House that the claiming team held whole, but named wrongly."""
    stop: Stop | UnsetType = UNSET
    """Literature only: whether play goes on once a team cannot be caught."""

    def __post_init__(self) -> None:
        self._check_word("preset")
        preset = preset_of(self)
        for option, default in preset.defaults.items():
            if getattr(self, option) is UNSET:
                msgspec.structs.force_setattr(self, option, default)
        self._check_word("declare")
        msgspec.structs.force_setattr(self, "deck", plain(self.deck))
        for option, span in _RANGES.items():
            count = whole_number(getattr(self, option), f'"{option}"', *span)
            msgspec.structs.force_setattr(self, option, count)
        for other in PRESETS.values():
            for option in other.defaults:
                if option not in preset.defaults and getattr(self, option) is not UNSET:
                    raise MalformedError(
                        f'"{option}" is an option of {other.title}, not of {preset.title}'
                    )
        for option in ("wrong_split", "stop"):
            if getattr(self, option) is not UNSET:
                self._check_word(option)
        if type(self.deck) not in (int, UnsetType) or self.deck not in preset.decks:
            raise MalformedError(f'"deck" must be {one_of(preset.decks)}, not {quote(self.deck)}')
        for option, values in preset.only.items():
            if getattr(self, option) not in values:
                allowed = " or ".join(map(quote, values))
                raise MalformedError(f'in {preset.title} "{option}" is always {allowed}')

    def _check_word(self, option: str) -> None:
        if (word := getattr(self, option)) not in _WORDS[option]:
            raise MalformedError(f'"{option}" must be {one_of(_WORDS[option])}, not {quote(word)}')

    @property
    def houses(self) -> dict[str, tuple[str, ...]]:
        """The deck: each House with its six cards, in the order that arrays use."""
        return dict(deck_of(self).houses)


def preset_of(rules: Rules) -> Preset:
    return PRESETS[rules.preset]


def deck_of(rules: Rules) -> Deck:
    return PRESETS[rules.preset].decks[rules.deck]


def given_rules(rules: object) -> Rules:
    """A caller's `rules` argument, where None means Mind War's defaults."""
    if not isinstance(rules, Rules | None):
        raise MalformedError(f"the options must be a `Rules`, not {quote(rules)}")
    return rules or Rules()


def check_table(players: object, rules: Rules) -> int:
    return check_players(players, PLAYER_COUNTS, preset_of(rules).title)


def hand_sizes(rules: Rules, players: int, toss: int) -> list[int]:
    """At the deal, which goes round from `toss`."""
    each, more = divmod(len(deck_of(rules).cards), players)
    return [each + ((seat - toss) % players < more) for seat in range(players)]


def read_rules(game: object, raw: object, *, in_record: bool = False) -> Rules:
    """The options of a game that goes by either name. `mind-war` admits both presets."""
    preset = PRESETS[keyword(game, PRESETS, "game")]
    with located("rules"):
        options: dict[str, Any] = {"preset": preset.name}
        for key, value in as_object({} if raw is None else raw, "they").items():
            option = keyword(key, Rules.__struct_fields__, "option")
            options[option] = (
                keyword(value, _WORDS[option], f'"{option}" value') if option in _WORDS else value
            )
        if preset is not MIND_WAR and options["preset"] != preset.name:
            raise MalformedError(f'in {preset.title} "preset" is always "{preset.name}"')
        if in_record:
            options = {**PRESETS[options["preset"]].record_defaults, **options}
        return Rules(**options)
