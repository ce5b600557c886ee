"""The first compile. Each step has a process of its own, which takes its garbage with it."""

import asyncio
import logging
from contextlib import closing

from mindtable.games import AnyRulebook
from mindtable.server.workers import tasks
from mindtable.server.workers.worker import Worker, WorkerError

NICENESS = 5
RETRY_SECONDS = 30.0

log = logging.getLogger(__name__)


class Compiler:
    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        """Held during a step. Other work that needs much memory takes turns with it."""
        self.failures = 0
        self.broken = False
        self.saving = True
        """False if the code cannot be kept on disk, so that each worker must compile its own."""
        self._one_game = asyncio.Lock()
        self._tasks: dict[object, asyncio.Task[None] | None] = {}
        """By `Bots.warm_up`, which games that share their code have in common."""

    @property
    def busy(self) -> bool:
        return self._one_game.locked()

    def is_ready(self, book: AnyRulebook) -> bool:
        """If the game is not, it begins on it."""
        bots = book.bots
        if bots.warm_up not in self._tasks:
            warm = all(map(bots.is_warm, bots.compiled))
            self._tasks[bots.warm_up] = None if warm else asyncio.create_task(self._compile(book))
        return (task := self._tasks[bots.warm_up]) is None or task.done()

    async def wait(self, book: AnyRulebook, *, for_all: bool = False) -> None:
        self.is_ready(book)
        for key, task in list(self._tasks.items()):
            if task and (for_all or key is book.bots.warm_up):
                await asyncio.shield(task)

    def close(self) -> None:
        for task in filter(None, self._tasks.values()):
            task.cancel()

    async def _compile(self, book: AnyRulebook) -> None:
        async with self._one_game:
            for level in (*book.bots.groundwork, *book.bots.compiled_levels):
                while not await self._step(book, level):  # noqa: ASYNC110
                    await asyncio.sleep(RETRY_SECONDS)

    async def _step(self, book: AnyRulebook, level: str) -> bool:
        async with self.turn:
            if book.bots.is_warm(level) or not self.saving:
                return True
            try:
                with closing(Worker(NICENESS)) as worker:
                    await worker.prepare(tasks.warm_up, book.name, level)
            except (OSError, WorkerError) as error:
                self.failures, self.broken = self.failures + 1, True
                log.warning("Compiling %s failed, and will be tried again: %s.", book.title, error)
                return False
            self.broken, self.saving = False, book.bots.is_warm(level)
            if not self.saving:
                log.warning("Compiled code cannot be kept: set NUMBA_CACHE_DIR to a folder for it.")
            return True
