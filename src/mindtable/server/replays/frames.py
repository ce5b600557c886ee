"""The work on a whole record. It grows with the game's length, so it runs in worker processes."""

import base64
import gzip
import hashlib
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict, replace

from mindtable.core.errors import MalformedError
from mindtable.core.record import BaseRecord, Result, Stint
from mindtable.core.rulebook import read_seat
from mindtable.games import read_record
from mindtable.server.limits import MAX_STUDIED_MOVES
from mindtable.server.live.notes import Notebook
from mindtable.server.model.faces import of_names
from mindtable.server.model.snapshot import changes


class Upload(msgspec.Struct):
    """A legal record, in the form that we write."""

    id: str
    """The same for the same game, however its file was written."""
    game: str
    length: int
    record: msgspec.Raw


class Frame(msgspec.Struct, omit_defaults=True):
    """What one move changed. The first frame, before any move, is whole."""

    view: dict[str, Any]
    cards: dict[str, Any]
    """Fields of what `mindtable replay --json` gives: they show every hand."""
    event: Any = None
    notes: Any = None
    out: tuple[int, ...] = ()
    """The seats that will not move again."""


class Playback(msgspec.Struct):
    """A whole game through one seat's eyes, or with none for all hands open."""

    replay: str
    """The id by which to share it."""
    game: str
    """As in the record."""
    variant: str
    """The game's name in `GET /api/games`. It differs from `game` where games share an engine."""
    names: tuple[str, ...]
    faces: list[str]
    seat: int | None
    winners: list[int] | None
    """None if the game is unfinished; empty in a draw."""
    frames: list[Frame]
    played_by: tuple[Stint, ...]
    stopped: Result | None
    """If people ended the game before its rules did."""


def check(data: bytes) -> bytes:
    book, record = read_record(data)
    book.replay(record)
    plain = msgspec.Raw(msgspec.json.encode(record))
    digest = hashlib.sha256(msgspec.json.encode(record, order="deterministic")).digest()
    name = base64.b32encode(digest[:10]).decode().lower()
    return msgspec.json.encode(Upload(name, book.name, len(record.moves), plain))


def as_file(data: bytes) -> bytes:
    record: BaseRecord = read_record(data)[1]
    return record.to_json().encode()


def play_back(
    data: bytes, replay: str, seat: int | None, compress: bool, faces: list[str]
) -> bytes:
    book, record = read_record(data)
    game = book.replay(record, 0)
    if seat is not None:
        read_seat(seat, game.players, MalformedError)
    noted = seat is not None and len(record.moves) <= MAX_STUDIED_MOVES
    notebook = Notebook(book.notes) if book.notes and noted else None
    no_moves = game.view(None).legal
    view: dict[str, Any] = {}
    cards: dict[str, Any] = {}

    def frame(number: int, event: object) -> Frame:
        seen = asdict(game.view(seat, since=number)) | {"legal": no_moves}
        del seen["events"]
        notes = notebook.read(game, seat, number) if notebook else None
        shown = msgspec.to_builtins(book.summary(game))
        out = tuple(seat for seat in range(game.players) if book.is_out(game, seat))
        made = Frame(changes(view, seen), changes(cards, shown), event, notes, out)
        view.update(seen)
        cards.update(shown)
        return made

    frames = [frame(0, None)]
    for before, move in enumerate(record.moves):
        # With all hands open, a move is told as its player saw it.
        witness = game.turn if seat is None else seat
        book.apply(game, move)
        frames.append(frame(before + 1, game.view(witness, since=before).events[0]))
    winners = list(book.winners(game)) if game.over else None
    stints = () if record.played_by is UNSET else record.played_by
    whole = msgspec.json.encode(
        Playback(
            replay,
            record.game,
            book.name,
            record.names,
            faces or of_names(record.names),
            seat,
            winners,
            frames,
            stints,
            record.stopped,
        )
    )
    return gzip.compress(whole, 5) if compress else whole


def view_at(data: bytes, at: int, seat: int) -> bytes:
    book, record = read_record(data)
    game = book.replay(record, at)
    return msgspec.json.encode(game.view(read_seat(seat, game.players, MalformedError)))


def cut(data: bytes, at: int) -> bytes:
    """The record of the first `at` moves, which must leave a move to make."""
    book, record = read_record(data)
    if book.replay(record, at).over:
        raise MalformedError(f"the game is over after {at} moves: start from an earlier one")
    return msgspec.json.encode(replace(record, moves=record.moves[:at]))
