"""Mindtable: card games of memory and deduction, to play, learn and study."""

from mindtable.core.errors import IllegalMoveError, MalformedError, MindtableError, OutOfTurnError

__all__ = ["IllegalMoveError", "MalformedError", "MindtableError", "OutOfTurnError"]
