"""Compiling, or loading, all that `expert`, `master` and the coach need."""

from mindtable.core.parts import on_demand
from mindtable.mindwar.bots.expert import ExpertBot
from mindtable.mindwar.bots.master import MasterBot
from mindtable.mindwar.edition import EDITION
from mindtable.mindwar.engine.game import deal

COMPILED = {"expert": "expert", "sharp": "master", "veteran": "master", "master": "master"}
"""Each level that has compiled code, and whose code that is."""
_PLAYERS = {"expert": ExpertBot, "master": MasterBot}


def is_warm(level: str) -> bool:
    return EDITION.is_compiled(COMPILED.get(level, level))


def warm_up(level: str) -> None:
    if level not in COMPILED:
        return
    from mindtable.mindwar.inference.odds import Odds

    level, game = COMPILED[level], deal(4, seed=0)
    if level == "master":
        warm_up("expert")  # whose odds it uses
    with EDITION.compiling(level):
        odds = Odds(game.view(0))
        odds.report()
        odds.sample(1)
        for _ in range(2):
            game.play(_PLAYERS[level](0).choose(game.view(game.turn)))
        if level == "master":  # the coach is ready when the bots are
            on_demand("mindwar.coach.playouts:warm_up")(game.view(game.turn))
