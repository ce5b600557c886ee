"""A server's pools: one for the jobs that take a moment, and one for each long kind."""

import asyncio

from mindtable.games import GAMES, rulebook
from mindtable.jobs.local import cores
from mindtable.server.workers.compiler import Compiler
from mindtable.server.workers.pool import Pool, Terms
from mindtable.server.workers.worker import WorkerError

CHECK_SECONDS = 5.0

# Proxies wait a minute.
QUICK = Terms(max(3, min(6, cores() + 1)), niceness=5, seconds=45, patience=55, idle_seconds=180)
REVIEWS = Terms(1, niceness=19, seconds=600, patience=1800)
DECKS = Terms(1, niceness=10, seconds=120, patience=150)
PLAYTESTS = Terms(1, niceness=19, seconds=45, patience=55, idle_seconds=5)


class Pools:
    def __init__(self) -> None:
        self.compiler = Compiler()
        self.quick = Pool("quick jobs", QUICK, may_leave=lambda: self.compiler.saving)
        """Bots' moves, hints, odds, replays and puzzles."""
        self.reviews = Pool("reviews", REVIEWS)
        self.decks = Pool("decks", DECKS)
        self.playtests = Pool("play-tests", PLAYTESTS)
        self.all = self.quick, self.reviews, self.decks, self.playtests

    @property
    def failures(self) -> int:
        return self.compiler.failures + sum(pool.failures for pool in self.all)

    def compile_if_new(self) -> None:
        """So that it is done before anyone needs it."""
        for game in GAMES:
            self.compiler.is_ready(rulebook(game))

    async def work(self) -> bool:
        """Whether workers start, and idle ones answer. Busy ones have their time limits."""
        asked = {pool for pool in self.all if pool.idle or pool.broken}
        if not any(pool.workers for pool in self.all):
            asked.add(self.quick)
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                await asyncio.gather(*(pool.check() for pool in asked))
        except (TimeoutError, WorkerError):
            return False
        return not self.compiler.broken

    def close(self) -> None:
        self.compiler.close()
        for pool in self.all:
            pool.close()
