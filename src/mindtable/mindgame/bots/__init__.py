"""The Mind Game bots, weakest first."""

from mindtable.core.reading import keyword
from mindtable.mindgame.bots.base import Bot
from mindtable.mindgame.bots.forgetful import CasualBot, KeenBot, NoviceBot
from mindtable.mindgame.bots.master import ExpertBot, MasterBot
from mindtable.mindgame.bots.random import RandomBot
from mindtable.mindgame.bots.regular import RegularBot

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "casual": CasualBot,
    "keen": KeenBot,
    "regular": RegularBot,
    "expert": ExpertBot,
    "master": MasterBot,
}
LADDER = tuple(LEVELS)[1:]


def bot(level: str = "regular", *, seed: int | None = None) -> Bot:
    """A bot of that level. Its `choose(view)` returns a move."""
    return LEVELS[keyword(level, LEVELS, "bot level")](seed)
