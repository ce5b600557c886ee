"""A server's first compile, which lasts until the test ends it."""

import asyncio
import threading

from mindtable.games import GAMES, rulebook
from mindtable.server.workers import compiler
from mindtable.server.workers.bots import BotPool
from mindtable.server.workers.worker import WorkerError

REQUIRE_READY = BotPool.require_ready  # as it is before `patient_coach`


class FirstCompile:
    """In place of the compiler's processes. `steps` lists those begun."""

    def __init__(self, monkeypatch):
        self.may_end, self.steps, self.kept = threading.Event(), [], set()
        self.fails, self.keeps = False, True
        monkeypatch.setattr(compiler, "Worker", lambda _: self)
        monkeypatch.setattr(BotPool, "require_ready", REQUIRE_READY)
        monkeypatch.setattr(compiler, "RETRY_SECONDS", 0.01)
        for bots in (rulebook(game).bots for game in GAMES):
            monkeypatch.setitem(
                vars(bots), "is_warm", lambda level, it=bots: (it.warm_up, level) in self.kept
            )

    async def prepare(self, _, game, level):
        self.steps.append((game, level))
        while not self.may_end.is_set():
            if self.fails:
                raise WorkerError("it died")
            await asyncio.sleep(0.01)
        if self.keeps:
            self.kept.add((rulebook(game).bots.warm_up, level))

    def close(self):
        pass
