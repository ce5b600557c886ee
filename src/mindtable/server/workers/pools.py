"""A server's pools. Each kind of work has its own, so that none waits for a longer kind."""

import asyncio
import os

from mindtable.games import GAMES, rulebook
from mindtable.server.workers.pool import Pool, Terms
from mindtable.server.workers.worker import WorkerError

CORES = max(1, min(4, (os.cpu_count() or 2) - 1))
CHECK_SECONDS = 5.0


def _warm_up() -> None:
    for book in map(rulebook, GAMES):
        for level in book.bots.compiled_levels:
            book.bots.warm_up(level)


MOVES = Terms(CORES, niceness=2, seconds=10, patience=6)
REQUESTS = Terms(CORES + 1, niceness=10, seconds=45, patience=55)  # proxies wait a minute
REVIEWS = Terms(1, niceness=19, seconds=600, patience=1800, prepare=None)
DECKS = Terms(1, niceness=10, seconds=120, patience=150)


class Pools:
    def __init__(self) -> None:
        self.moves = Pool("moves", MOVES)
        self.compiled_moves = Pool("compiled moves", MOVES._replace(prepare=_warm_up))
        self.requests = Pool("requests", REQUESTS)
        self.compiled_requests = Pool("compiled requests", REQUESTS._replace(prepare=_warm_up))
        self.reviews = Pool("reviews", REVIEWS)
        self.decks = Pool("decks", DECKS)
        self.all: tuple[Pool, ...] = tuple(vars(self).values())

    def compile_if_new(self) -> None:
        """So that it is done before anyone needs it."""
        bots = [rulebook(game).bots for game in GAMES]
        if not all(it.is_warm(level) for it in bots for level in it.compiled):
            self.compiled_moves.start()

    async def work(self) -> bool:
        """Whether workers start, and idle ones answer. Busy ones have their time limits."""
        asked = [pool for pool in self.all if pool.idle or pool.broken]
        if not any(pool.workers for pool in self.all):
            asked.append(self.moves)
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                await asyncio.gather(*(pool.run(None, bytes) for pool in asked))
        except (TimeoutError, WorkerError):
            return False
        return True

    def close(self) -> None:
        for pool in self.all:
            pool.close()
