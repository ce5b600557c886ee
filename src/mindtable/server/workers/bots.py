"""Where bots think, and odds and hints are found. Other processes do long work: no table waits."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import Any

import msgspec

from mindtable.core.coaching import Hint
from mindtable.core.rulebook import Bot
from mindtable.games import GAMES, AnyRulebook, rulebook
from mindtable.server.workers import pool

NICENESS = 5

Job = Callable[..., bytes]


class BotPool:
    """Work that has compiled code runs as plain Python until the compiler is done with it."""

    def __init__(self) -> None:
        self._plain = Workers(compiled=False)
        self._compiled = Workers(compiled=True)
        self._compiling: asyncio.Task[bytes] | None = None

    async def choose(self, book: AnyRulebook, level: str, bot: Bot, view: object) -> object:
        """The bot's move, in the JSON form in which a person would send it."""
        if level in book.compiled_bots | book.searching_bots:
            run = self._run_swiftly if level in book.compiled_bots else self._plain.run
            move = await run(_search, book.name, level, msgspec.json.encode(view))
        else:
            move = await asyncio.to_thread(_answer, bot, view)
        return msgspec.json.decode(move)

    async def odds(self, book: AnyRulebook, view: object) -> dict[str, Any]:
        counted = await self._run_swiftly(_count, book.name, msgspec.json.encode(view))
        return msgspec.json.decode(counted, type=dict[str, Any])

    async def hint(self, book: AnyRulebook, view: object, names: list[str]) -> Hint:
        run = self._run_swiftly if book.compiled_bots else self._plain.run
        found = await run(_advise, book.name, msgspec.json.encode(view), names)
        return msgspec.json.decode(found, type=Hint)

    async def explain(
        self, book: AnyRulebook, view: object, card: str, seat: int, names: list[str]
    ) -> str:
        seen = msgspec.json.encode(view)
        return (await self._run_swiftly(_explain, book.name, seen, card, seat, names)).decode()

    async def _run_swiftly(self, job: Job, *arguments: object) -> bytes:
        if self._compiling is None or (self._compiling.done() and not self._compiled.running):
            self._compiling = asyncio.create_task(self._compiled.run(bytes))
            self._compiling.add_done_callback(_forget)
        if not (compiling := self._compiling).done():
            slowly = asyncio.create_task(self._plain.run(job, *arguments))
            slowly.add_done_callback(_forget)
            try:
                await asyncio.wait([slowly, compiling], return_when=asyncio.FIRST_COMPLETED)
                if slowly.done() or not self._compiled.running:
                    return await slowly
            finally:
                slowly.cancel()
        return await self._compiled.run(job, *arguments)

    def close(self) -> None:
        self._plain.close()
        self._compiled.close()


class Workers:
    """A pool that starts on first use, and again after it breaks."""

    def __init__(self, *, compiled: bool) -> None:
        self._is_compiled = compiled
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()

    @property
    def running(self) -> bool:
        return self._pool is not None

    async def run(self, job: Job, *arguments: object) -> bytes:
        if self._pool is None:
            workers = max(1, min(4, (os.cpu_count() or 2) - 1))
            spawn = multiprocessing.get_context("spawn")
            self._lifeline = spawn.Pipe(duplex=False)
            settings = (self._lifeline[0], self._is_compiled)
            self._pool = ProcessPoolExecutor(workers, spawn, _settle_in, settings)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        for end in self._lifeline:
            end.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._lifeline = None, ()


def _forget(task: asyncio.Task[bytes]) -> None:
    """Keeps asyncio from logging an error that nobody waits for, and any hand that it names."""
    if not task.cancelled():
        task.exception()


def _answer(bot: Bot, view: object) -> bytes:
    return msgspec.json.encode(bot.choose(view))


def _search(game: str, level: str, view: bytes) -> bytes:
    book = rulebook(game)
    return _answer(book.bot(level), book.read_view(msgspec.json.decode(view)))


def _count(game: str, view: bytes) -> bytes:
    book = rulebook(game)
    return msgspec.json.encode(book.odds(book.read_view(msgspec.json.decode(view))))


def _advise(game: str, view: bytes, names: list[str]) -> bytes:
    book = rulebook(game)
    return msgspec.json.encode(book.hint(book.read_view(msgspec.json.decode(view)), names))


def _explain(game: str, view: bytes, card: str, seat: int, names: list[str]) -> bytes:
    book = rulebook(game)
    return book.explain(book.read_view(msgspec.json.decode(view)), card, seat, names).encode()


def _settle_in(lifeline: Connection, compiled: bool) -> None:
    pool.settle_in(NICENESS, lifeline.recv)
    if not compiled:
        os.environ["NUMBA_DISABLE_JIT"] = "1"
        return
    for book in map(rulebook, GAMES):
        for level in book.compiled_bots:
            book.warm_up(level)
