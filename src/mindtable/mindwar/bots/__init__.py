"""The Mind War bots, weakest first."""

from mindtable.core.reading import keyword
from mindtable.mindwar.bots.base import Bot
from mindtable.mindwar.bots.expert import ExpertBot
from mindtable.mindwar.bots.forgetting import CasualBot, KeenBot, SharpBot, VeteranBot
from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.bots.novice import NoviceBot
from mindtable.mindwar.bots.random import RandomBot
from mindtable.mindwar.bots.regular import RegularBot

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "casual": CasualBot,
    "keen": KeenBot,
    "regular": RegularBot,
    "expert": ExpertBot,
    "sharp": SharpBot,
    "veteran": VeteranBot,
    "master": MasterBot,
}
LADDER = ("novice", "casual", "keen", "regular", "sharp", "veteran", "master")


def bot(level: str = "regular", *, seed: int | None = None) -> Bot:
    """A bot of that level. Its `choose(view)` returns a move."""
    return LEVELS[keyword(level, LEVELS, "bot level")](seed)
