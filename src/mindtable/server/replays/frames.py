"""The work on a whole record. It grows with the game's length, so it runs in worker processes."""

import base64
import gzip
import hashlib
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from mindtable.core.errors import MalformedError
from mindtable.core.record import read_envelope
from mindtable.core.rulebook import read_seat
from mindtable.games import AnyRulebook, rulebook

# Far past any game of people. Beyond it, deduction would keep other replays waiting.
MAX_NOTED_MOVES = 2000


class Frame(msgspec.Struct, omit_defaults=True):
    """What one move changed. The first frame, before any move, is whole."""

    view: dict[str, Any]
    cards: dict[str, Any]
    """Fields of what `mindtable replay --json` gives: they show every hand."""
    event: Any = None
    notes: Any = None


class Playback(msgspec.Struct):
    """A whole game through one seat's eyes, or with none for all hands open."""

    game: str
    names: tuple[str, ...]
    seat: int | None
    winners: list[int] | None
    """None if the game is unfinished; empty in a draw."""
    frames: list[Frame]


class Checked(msgspec.Struct):
    """A legal record, in the form that we write."""

    id: str
    """The same for the same game, however its file was written."""
    game: str
    length: int
    record: msgspec.Raw


def read(data: bytes) -> tuple[AnyRulebook, Any]:
    """A record file's rulebook and record, by the steps of `mindtable replay`."""
    fields = read_envelope(data)
    record = rulebook(fields["game"]).read_record(fields)
    return rulebook(record.game), record


def check(data: bytes) -> bytes:
    book, record = read(data)
    book.replay(record)
    plain = msgspec.Raw(msgspec.json.encode(record))
    digest = hashlib.sha256(msgspec.json.encode(record, order="deterministic")).digest()
    name = base64.b32encode(digest[:10]).decode().lower()
    return msgspec.json.encode(Checked(name, book.name, len(record.moves), plain))


def play_back(data: bytes, seat: int | None, compress: bool) -> bytes:
    book, record = read(data)
    game = book.replay(record, 0)
    if seat is not None:
        read_seat(seat, game.players, MalformedError)
    noted = seat is not None and len(record.moves) <= MAX_NOTED_MOVES
    take_notes, no_moves = book.note_taker(), game.view(None).legal
    view: dict[str, Any] = {}
    cards: dict[str, Any] = {}

    def frame(number: int, event: object) -> Frame:
        seen = asdict(game.view(seat, since=number)) | {"legal": no_moves}
        del seen["events"]
        notes = take_notes(game.view(seat)) if noted else None
        shown = msgspec.to_builtins(book.summary(game))
        return Frame(_update(view, seen), _update(cards, shown), event, notes)

    frames = [frame(0, None)]
    for before, move in enumerate(record.moves):
        # With all hands open, a move is told as its player saw it.
        witness = game.turn if seat is None else seat
        book.apply(game, move)
        frames.append(frame(before + 1, game.view(witness, since=before).events[0]))
    winners = list(book.winners(game)) if game.over else None
    data = msgspec.json.encode(Playback(book.name, record.names, seat, winners, frames))
    return gzip.compress(data, 5) if compress else data


def _update(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Bring `old` up to date, and return what changed."""
    changes = {name: value for name, value in new.items() if old.get(name, ...) != value}
    old |= changes
    return changes


def cut(data: bytes, at: int) -> bytes:
    """The record of the first `at` moves, which must leave a move to make."""
    book, record = read(data)
    if book.replay(record, at).over:
        raise MalformedError(f"the game is over after {at} moves: start from an earlier one")
    return msgspec.json.encode(replace(record, moves=record.moves[:at]))
