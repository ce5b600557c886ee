"""The jobs that read, check and write designers' card sets and pictures."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
import psutil

from mindtable.core.errors import MalformedError
from mindtable.core.reading import parse_json, size_words
from mindtable.core.words import say
from mindtable.core.workshop import Draft, Opened, Slice, Workshop
from mindtable.games import rulebook

T = TypeVar("T")


def workshop_of(game: str) -> Workshop:
    book = rulebook(game)
    if book.workshop is None:
        raise MalformedError(f"{book.title} takes no card set")
    return book.workshop


def capped(room: int, job: Callable[..., T], *arguments: object) -> T:
    """The job can take only `room` bytes more than the worker has. Only Linux enforces that."""
    if sys.platform != "linux":
        return job(*arguments)
    import resource

    usual, hard = resource.getrlimit(resource.RLIMIT_AS)
    cap = psutil.Process().memory_info().vms + room
    resource.setrlimit(resource.RLIMIT_AS, (cap if usual < 0 else min(cap, usual), hard))
    try:
        return job(*arguments)
    except MemoryError:
        pass  # the words for it must wait until its memory is free
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (usual, hard))
    raise MalformedError(say("refusals:too-much-memory", most=size_words(room)))


def photo(data: bytes) -> bytes:
    from mindtable.printing.photos import fresh_photo

    return fresh_photo(data)


def open_file(game: str, data: bytes, encoding: str | None) -> Opened:
    return workshop_of(game).open({"file": data, "encoding": encoding})


def check(game: str, draft: Draft) -> bytes:
    return msgspec.json.encode(workshop_of(game).check(draft))


def playtest(game: str, draft: Draft, kept: Any, wish: Slice | None) -> tuple[Any, Any]:
    state, report = workshop_of(game).playtest(draft, kept, wish)
    return state, msgspec.to_builtins(report)


def export(game: str, draft: Draft, suffix: str, photos: Mapping[str, bytes]) -> bytes:
    return workshop_of(game).export(draft, suffix, photos)


# These take a request's body as it was sent, since it may be nested too deeply to pickle.


def open_cards(game: str, sent: bytes) -> Opened:
    return workshop_of(game).open(parse_json(sent)["cards"])


def report(game: str, sent: bytes) -> bytes:
    sets = rulebook(game).card_sets
    return msgspec.json.encode(sets and sets.report(parse_json(sent)["cards"]))


def read_rules(game: str, players: int, sent: bytes) -> Any:
    rules = rulebook(game).read_rules(parse_json(sent)["rules"], players)
    return msgspec.json.decode(msgspec.json.encode(rules))
