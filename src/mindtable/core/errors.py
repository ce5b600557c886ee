"""Errors for bad input. Their messages are for people, and never name a hidden card."""

from collections.abc import Iterator
from contextlib import contextmanager


class MindtableError(ValueError):
    """Input that Mindtable refuses. `code` is stable; the message may be reworded."""

    code = "bad_input"


class MalformedError(MindtableError):
    """The input cannot be read as what it should be."""

    code = "malformed"


class IllegalMoveError(MindtableError):
    """The move is well formed, but the rules forbid it here."""

    code = "illegal_move"


class OutOfTurnError(IllegalMoveError):
    """It is another seat's turn."""

    code = "out_of_turn"


@contextmanager
def located(place: str) -> Iterator[None]:
    """Say where in the input an error arose, as in `move 12: ...`."""
    try:
        yield
    except MindtableError as error:
        raise type(error)(f"{place}: {error}") from None
