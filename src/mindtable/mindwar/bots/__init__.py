"""The Mind War bots, weakest first."""

from mindtable.core.reading import keyword
from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.bots.random import RandomBot

LEVELS: dict[str, type[Bot]] = {"random": RandomBot}


def bot(level: str = "regular", *, seed: int | None = None) -> Bot:
    """A bot of that level. Its `choose(view)` returns a move."""
    return LEVELS[keyword(level, LEVELS, "bot level")](seed)
