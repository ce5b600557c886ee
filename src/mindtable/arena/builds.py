"""Telling two builds apart by what they really run, so that their games are never mixed."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from importlib.metadata import version
from socket import gethostname
from typing import Any, TypeVar
from uuid import UUID, uuid4

import msgspec

from mindtable.arena.digests import Digests, of_bot, of_game
from mindtable.arena.match import Entrant
from mindtable.core.errors import MindtableError
from mindtable.core.reading import counted, quote

T = TypeVar("T")

_checked_runs: set[UUID] = set()


class Build(msgspec.Struct):
    version: str
    """Only to tell people which one it was."""
    mindtable: Digests
    bots: dict[str, Digests]
    untraced: list[str]
    """The bots whose files were not found."""

    def own_changes(self, other: "Build") -> list[str]:
        return _changes(f"Mindtable {self.version}", self.mindtable, other.mindtable)

    def bot_changes(self, other: "Build", names: Iterable[str]) -> list[str]:
        return [
            change
            for name in names
            for change in _changes(f"the bot {quote(name)}", self.bots[name], other.bots[name])
        ]


def _changes(whose: str, ours: Digests, theirs: Digests) -> list[str]:
    """A file that only one has changes nothing unless another, which then differs, imports it."""
    parts = [part for part, digest in ours.items() if theirs.get(part, digest) != digest]
    more = f" and {counted(len(parts) - 1, 'other file')}" if parts[1:] else ""
    return [f"{whose} differs in {parts[0]}{more}"] if parts else []


def build_of(game: str, bots: Mapping[Any, Entrant]) -> Build:
    found = {name: of_bot(bot) for name, bot in bots.items()}
    untraced = [it for it, bot in bots.items() if not isinstance(bot, str) and len(found[it]) == 1]
    return Build(version("mindtable"), of_game(game), found, untraced)


def checked(make_job: Callable[[], T], game: str, bots: Mapping[Any, Entrant]) -> Callable[[], T]:
    """For a cluster: it fails on a worker that would play other games than this process."""
    return partial(_if_alike, make_job, game, bots, build_of(game, bots), uuid4())


def _if_alike(
    make_job: Callable[[], T], game: str, bots: Mapping[Any, Entrant], wanted: Build, run: UUID
) -> T:
    if run not in _checked_runs:
        found = build_of(game, bots)
        if changes := found.own_changes(wanted) + found.bot_changes(wanted, bots):
            raise MindtableError(
                f"on the worker at {gethostname()}, {changes[0]}: give every worker the same "
                "files as this machine, and restart it"
            )
        _checked_runs.add(run)
    return make_job()
