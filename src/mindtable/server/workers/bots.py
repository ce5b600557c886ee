"""Bots' moves, hints and odds, each worked out from one view."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec

from mindtable.core.coaching import Hint
from mindtable.core.parts import Bot
from mindtable.games import GAMES, AnyRulebook, rulebook
from mindtable.server.workers.pool import Pool

Question = Callable[..., object]


class BotPool:
    """Work that has compiled code runs as plain Python until the compiler is done with it."""

    def __init__(self) -> None:
        self._plain = Pool()
        self._compiled = Pool(prepare=_compile)
        self._compiling: asyncio.Task[bytes] | None = None

    async def choose(self, book: AnyRulebook, level: str, bot: Bot, view: object) -> object:
        """The bot's move, in the JSON form in which a person would send it."""
        if level in book.bots.compiled | book.bots.slow:
            move = await self._run(level in book.bots.compiled, _choose, book, view, level)
        else:
            move = await asyncio.to_thread(lambda: msgspec.json.encode(bot.choose(view)))
        return msgspec.json.decode(move)

    async def hint(self, book: AnyRulebook, view: object, names: list[str]) -> Hint:
        found = await self._run(bool(book.bots.compiled), _hint, book, view, names)
        return msgspec.json.decode(found, type=Hint)

    async def odds(self, book: AnyRulebook, view: object) -> dict[str, Any]:
        return msgspec.json.decode(await self._run(True, _odds, book, view), type=dict[str, Any])

    async def explain(
        self, book: AnyRulebook, view: object, card: str, seat: int, names: list[str]
    ) -> str:
        found = await self._run(True, _explain, book, view, card, seat, names)
        return msgspec.json.decode(found, type=str)

    async def _run(
        self, compiled: bool, question: Question, book: AnyRulebook, view: object, *more: object
    ) -> bytes:
        arguments = question, book.name, msgspec.json.encode(view), *more
        if not compiled:
            return await self._plain.run(_answer, *arguments)
        if self._compiling is None or (self._compiling.done() and not self._compiled.running):
            self._compiling = asyncio.create_task(self._compiled.run(bytes))
            self._compiling.add_done_callback(_forget)
        if not (compiling := self._compiling).done():
            slowly = asyncio.create_task(self._plain.run(_answer, *arguments))
            slowly.add_done_callback(_forget)
            try:
                await asyncio.wait([slowly, compiling], return_when=asyncio.FIRST_COMPLETED)
                if slowly.done() or not self._compiled.running:
                    return await slowly
            finally:
                slowly.cancel()
        return await self._compiled.run(_answer, *arguments)

    def close(self) -> None:
        self._plain.close()
        self._compiled.close()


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


def _compile() -> None:
    for book in map(rulebook, GAMES):
        for level in book.bots.compiled:
            book.bots.warm_up(level)
