"""The list of games: the only shared code that names one."""

from importlib import import_module
from os import PathLike
from typing import Any

from mindtable.core.reading import keyword, read_file
from mindtable.core.record import MAX_RECORD_BYTES, BaseRecord, read_envelope
from mindtable.core.rulebook import Rulebook

AnyRulebook = Rulebook[Any, Any]

# Imported on first use, so that a command pays only for the game that it is given.
GAMES = {
    "mind-war": "mindtable.mindwar.rulebook",
    "mind-game": "mindtable.mindgame.rulebook",
    "literature": "mindtable.mindwar.rulebook",
}


def rulebook(game: object) -> AnyRulebook:
    name = keyword(game, GAMES, "game")
    books: tuple[AnyRulebook, ...] = import_module(GAMES[name]).RULEBOOKS
    return next(book for book in books if book.name == name)


def load_record(path: str | PathLike[str]) -> BaseRecord:
    """The record in a file, of whichever game."""
    fields = read_envelope(read_file(path, MAX_RECORD_BYTES))
    record: BaseRecord = rulebook(fields["game"]).read_record(fields)
    return record
