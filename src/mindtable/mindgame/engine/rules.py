"""The options of a game."""

from typing import Any

import msgspec

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import as_object, keyword, quote, whole_number
from mindtable.mindgame.cardsets.cards import CardSet
from mindtable.mindgame.cardsets.reading import DEFAULT_SET, load_cards, read_sent_cards

USUAL_ROUND_LIMIT = 200
MAX_ROUND_LIMIT = 5000


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    round_limit: int = USUAL_ROUND_LIMIT
    """Rounds after which the game is a draw; 0 for no limit."""
    cards: CardSet = msgspec.field(default_factory=load_cards)

    def __post_init__(self) -> None:
        limit = whole_number(self.round_limit, '"round_limit"', 0, MAX_ROUND_LIMIT)
        msgspec.structs.force_setattr(self, "round_limit", limit)
        if not isinstance(self.cards, CardSet):
            raise MalformedError('"cards" must be a card set, as `load_cards` gives')


def given_rules(rules: object) -> Rules:
    """A caller's `rules` argument, where None means the defaults."""
    if not isinstance(rules, Rules | None):
        raise MalformedError(f"the options must be Mind Game's `Rules`, not {quote(rules)}")
    return rules or Rules()


def read_rules(raw: object, default_set: str = DEFAULT_SET) -> Rules:
    """Options from JSON. `cards` is a built-in set's name, a file's text, or a set as data."""
    with located("rules"):
        options: dict[str, Any] = {
            keyword(key, Rules.__struct_fields__, "option"): value
            for key, value in as_object({} if raw is None else raw, "they").items()
        }
        cards = options.pop("cards", None)
        with located("cards"):
            options["cards"] = read_sent_cards(default_set if cards is None else cards)
        return Rules(**options)
