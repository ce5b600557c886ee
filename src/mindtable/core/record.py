"""What all games' records share: the envelope, the file, and numbered moves."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from json import JSONDecodeError
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, UnsetType

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import (
    as_object,
    check_size,
    convert,
    parse_json,
    printable,
    quote,
    read_file,
)
from mindtable.core.writing import write_file

FORMAT = 1
# Above the longest game that the rules allow, so whatever we write can be read back.
MAX_RECORD_BYTES = 32 << 20
MAX_NAME_LENGTH = 200
MAX_STINTS = 2000
PARTICULARS = ("date", "result", "played_by")

M = TypeVar("M")


class Stint(msgspec.Struct, frozen=True):
    """Who makes a seat's moves, from move number `move` until the seat's next stint."""

    move: int
    seat: int
    name: str
    bot: str | None = None
    """Its level."""
    standing_in: bool = False
    """Whether the bot plays for the person called `name`."""


class Result(msgspec.Struct, frozen=True):
    how: Literal["played", "conceded", "called-off"]
    winners: tuple[int, ...]


class BaseRecord(msgspec.Struct, frozen=True, kw_only=True):
    """A whole game as data. Each game adds its `rules`, its deal and its `moves`."""

    format: int = FORMAT
    game: str
    names: tuple[str, ...]
    # What a server knows of a game, and its rules do not.
    date: str | UnsetType = UNSET
    result: Result | UnsetType = UNSET
    played_by: tuple[Stint, ...] | UnsetType = UNSET

    @property
    def stopped(self) -> Result | None:
        """The result, if people ended the game before its rules did."""
        return None if self.result is UNSET or self.result.how == "played" else self.result

    def other_player(self, number: int, seat: int) -> Stint | None:
        """Who made a seat's move, if it was not the player whose name the seat has."""
        for stint in () if self.played_by is UNSET else reversed(self.played_by):
            if stint.seat == seat and stint.move <= number:
                return stint if stint.standing_in or stint.name != self.names[seat] else None
        return None

    def names_at(self, number: int, seat: int) -> tuple[str, ...]:
        """The names with which to tell a seat's move."""
        if (other := self.other_player(number, seat)) is None:
            return self.names
        who = f"{other.name}’s stand-in" if other.standing_in else other.name
        if other.name != self.names[seat]:
            who += f" (in {self.names[seat]}’s seat)"
        return (*self.names[:seat], who, *self.names[seat + 1 :])

    def to_json(self) -> str:
        """The record file's text: a line for each field, and a line for each move."""
        fields = msgspec.to_builtins(self)
        moves = ",".join(f"\n  {_line(move)}" for move in fields.pop("moves"))
        head = "".join(f' "{name}": {_line(value)},\n' for name, value in fields.items())
        return f'{{\n{head} "moves": [{moves}]\n}}\n'

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. A failed write leaves an earlier file at `path` as it was."""
        write_file(path, self.to_json().encode())


def _line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def read_envelope(data: bytes | str) -> dict[str, Any]:
    """The fields of a record file, once its size and format are known to be ours."""
    check_size(data, MAX_RECORD_BYTES, "the record")
    try:
        fields = as_object(parse_json(data), "a record")
    except MalformedError as error:
        raise MalformedError(f"{error}{_near_move(error.__cause__)}") from None
    for name in ("format", "game"):
        if name not in fields:
            raise MalformedError(f'this is not a Mindtable record: "{name}" is missing')
        version = fields["format"]
        if type(version) is not int or version < 1:
            raise MalformedError(f'"format" must be a whole number from 1, not {quote(version)}')
        if version > FORMAT:
            raise MalformedError(
                f"this record has format {quote(version)}, a later one than this version reads "
                f"(format {FORMAT}): upgrade Mindtable to open it"
            )
    return fields


def load_envelope(path: str | os.PathLike[str]) -> dict[str, Any]:
    return read_envelope(read_file(path, MAX_RECORD_BYTES))


def _near_move(fault: object) -> str:
    """The move in which a record's JSON breaks, if it breaks among the moves."""
    text = fault.doc[: fault.pos] if isinstance(fault, JSONDecodeError) else ""
    opening = re.search(r'"moves"\s*:\s*\[', text)
    if not opening:
        return ""
    depth = whole = 0
    for bracket in re.findall(r"[][{}]", text[opening.end() :]):
        depth += 1 if bracket in "[{" else -1
        if depth < 0:
            return ""
        whole += depth == 0
    return f", in move {whole + 1}"


def seat_names(names: object, players: int) -> tuple[str, ...]:
    """One printable name for each seat; `Seat 0` and so on if `names` is None."""
    if names is None:
        return tuple(f"Seat {seat}" for seat in range(players))
    with located("names"):
        given = convert(names, tuple[str, ...])
        if len(given) != players:
            raise MalformedError(f"there are {len(given)} for {players} players")
        if any(len(name) > MAX_NAME_LENGTH for name in given):
            raise MalformedError(f"a name may have at most {MAX_NAME_LENGTH} characters")
    return tuple(printable(name).strip() or f"Seat {seat}" for seat, name in enumerate(given))


def read_particulars(fields: dict[str, Any], players: int) -> dict[str, Any]:
    """The names, and the optional fields. Those are ignored unless they have our form."""
    found: dict[str, Any] = {"names": seat_names(fields.get("names"), players)}
    if isinstance(date := fields.get("date"), str) and len(date) <= MAX_NAME_LENGTH:
        found["date"] = printable(date)
    with suppress(MalformedError):
        result = convert(fields.get("result"), Result)
        if len(result.winners) <= players and set(result.winners) <= set(range(players)):
            found["result"] = result
    with suppress(MalformedError):
        stints = convert(fields.get("played_by"), tuple[Stint, ...])
        if len(stints) <= MAX_STINTS and all(_fits(stint, players) for stint in stints):
            found["played_by"] = tuple(sorted(stints, key=lambda stint: stint.move))
    return found


def _fits(stint: Stint, players: int) -> bool:
    words = stint.name + (stint.bot or "")
    plain = words == printable(words) and len(words) <= 2 * MAX_NAME_LENGTH
    return plain and 0 <= stint.seat < players and 0 < stint.move < 2**31


def numbered(moves: Iterable[Any], step: Callable[[Any], M]) -> tuple[M, ...]:
    """`step` of each move in turn. An error gains the number of the move that caused it."""
    results = []
    for number, move in enumerate(moves, 1):
        with located(f"move {number}"):
            results.append(step(move))
    return tuple(results)


def first_moves(moves: Sequence[M], at: int | None) -> Sequence[M]:
    if at is not None and not 0 <= at <= len(moves):
        raise MalformedError(f"cannot stop after {at} moves: choose from 0 to {len(moves)}")
    return moves[:at]
