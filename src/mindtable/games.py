"""The list of games. Shared code finds each through here, and names none."""

from functools import cache
from os import PathLike
from pkgutil import resolve_name
from typing import Any

import msgspec

from mindtable.core.reading import keyword, read_file
from mindtable.core.record import MAX_RECORD_BYTES, read_envelope
from mindtable.core.rulebook import Rulebook

AnyRulebook = Rulebook[Any, Any]

# Imported on first use, so that a command pays only for the game that it is given.
GAMES = {
    "mind-war": "mindwar.rulebook:MindWar",
    "mind-game": "mindgame.rulebook:MindGame",
    "literature": "mindwar.rulebook:Literature",
}


def rulebook(game: object) -> AnyRulebook:
    return _load(GAMES[keyword(game, GAMES, "game")])


@cache
def _load(place: str) -> AnyRulebook:
    book: AnyRulebook = resolve_name(f"mindtable.{place}")()
    return book


def folder_of(game: str) -> str:
    """The name of a game's package, and of its folder under `web`."""
    return GAMES[game].partition(".")[0]


def read_record(data: bytes | str) -> tuple[AnyRulebook, Any]:
    """A record of whichever game, with that game's rulebook."""
    fields = read_envelope(data)
    book = rulebook(fields["game"])
    record = book.read_record(fields)
    return rulebook(book.variant(msgspec.to_builtins(record.rules))), record


def load_record(path: str | PathLike[str]) -> tuple[AnyRulebook, Any]:
    return read_record(read_file(path, MAX_RECORD_BYTES))
