"""Bots' moves, hints and odds, each worked out from one view."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import msgspec

from mindtable.core.coaching import Hint
from mindtable.core.parts import STAND_IN, Bot
from mindtable.games import AnyRulebook, rulebook
from mindtable.server.config import Config
from mindtable.server.workers.outside import FailedError, OutsideBots
from mindtable.server.workers.pool import Pool
from mindtable.server.workers.pools import Pools
from mindtable.server.workers.queue import Queue, Room
from mindtable.server.workers.worker import WorkerError

ROOM = Room(256, 32, "coach_busy", "The coach is busy. Try again shortly.", 2)

Question = Callable[..., object]

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self, pools: Pools, config: Config) -> None:
        self.covered = 0
        """The moves that a weaker bot made, because the right one was late."""
        self._pools = pools
        self._queue = Queue(ROOM, config.rates)
        self._commands, self._outside = config.outside_bots, OutsideBots()

    async def close(self) -> None:
        await self._outside.close()

    async def ask_outside(
        self, book: AnyRulebook, name: str, seat: object, view: object, check: Callable[..., object]
    ) -> object | None:
        """The move of one of the operator's bots, if it makes one that passes `check` in time."""
        try:
            if not (command := self._commands.get(book.name, {}).get(name)):
                raise FailedError("is no longer on offer")
            patience = self._pools.moves.terms.patience
            return await self._outside.choose((seat, name), command, view, check, patience)
        except FailedError as failure:
            self.covered += 1
            log.warning("The bot %s %s: %s moved for it.", name, failure, STAND_IN)
            return None

    async def choose(self, book: AnyRulebook, level: str, bot: Bot, view: object) -> object:
        """The bot's move, in the JSON form in which a person would send it."""
        if level in book.bots.compiled | book.bots.slow:
            plain = self._pools.moves
            compiled = self._pools.compiled_moves if level in book.bots.compiled else None
            asked = _choose, book.name, msgspec.json.encode(view), level
            try:
                async with asyncio.timeout(plain.terms.patience):
                    return msgspec.json.decode(await _run(plain, compiled, None, *asked))
            except (TimeoutError, WorkerError):
                self.covered += 1
                log.warning("A bot of level %s was late: %s moved for it.", level, STAND_IN)
                bot = book.bots.make(STAND_IN)
        move = await asyncio.to_thread(lambda: msgspec.json.encode(bot.choose(view)))
        return msgspec.json.decode(move)

    async def hint(self, address: str, book: AnyRulebook, view: object, names: list[str]) -> Hint:
        return msgspec.json.decode(await self._help(address, _hint, book, view, names), type=Hint)

    async def odds(self, address: str, book: AnyRulebook, view: object) -> dict[str, Any]:
        found = await self._help(address, _odds, book, view)
        return msgspec.json.decode(found, type=dict[str, Any])

    async def explain(
        self, address: str, book: AnyRulebook, view: object, card: str, seat: int, names: list[str]
    ) -> str:
        found = await self._help(address, _explain, book, view, card, seat, names)
        return msgspec.json.decode(found, type=str)

    async def _help(
        self, address: str, question: Question, book: AnyRulebook, view: object, *more: object
    ) -> bytes:
        compiled = self._pools.compiled_requests if book.bots.compiled else None
        with self._queue.place(address):
            asked = question, book.name, msgspec.json.encode(view), *more
            return await _run(self._pools.requests, compiled, address, *asked)


async def _run(plain: Pool, compiled: Pool | None, address: str | None, *asked: object) -> bytes:
    """Work that has compiled code runs as plain Python until a worker has that code."""
    if compiled and not compiled.ready.is_set():
        compiled.start()
        slowly = asyncio.create_task(plain.run(address, _answer, *asked))
        slowly.add_done_callback(_forget)
        ready = asyncio.create_task(compiled.ready.wait())
        try:
            await asyncio.wait([slowly, ready], return_when=asyncio.FIRST_COMPLETED)
            if slowly.done():
                return slowly.result()
        finally:
            slowly.cancel()
            ready.cancel()
    return await (compiled or plain).run(address, _answer, *asked)


def _forget(task: asyncio.Task[bytes]) -> None:
    """Keeps asyncio from logging an error that nobody waits for, and any hand that it names."""
    if not task.cancelled():
        task.exception()


def _answer(question: Question, game: str, view: bytes, *more: object) -> bytes:
    book = rulebook(game)
    return msgspec.json.encode(question(book, book.read_view(msgspec.json.decode(view)), *more))


def _choose(book: AnyRulebook, view: object, level: str) -> object:
    return book.bots.make(level).choose(view)


def _hint(book: AnyRulebook, view: object, names: list[str]) -> object:
    return book.coach and book.coach.hint(view, names)


def _odds(book: AnyRulebook, view: object) -> object:
    return book.odds and book.odds.report(view)


def _explain(book: AnyRulebook, view: object, card: str, seat: int, names: list[str]) -> object:
    return book.odds and book.odds.explain(view, card, seat, names)
