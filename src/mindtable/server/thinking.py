"""Where bots think. Those that search get processes of their own, so no table waits on them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import msgspec

from mindtable.core.rulebook import Bot
from mindtable.games import AnyRulebook, rulebook


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, book: AnyRulebook, level: str, bot: Bot, view: object) -> object:
        """The bot's move, in the JSON form in which a person would send it."""
        if level not in book.searching_bots:
            return msgspec.json.decode(await asyncio.to_thread(_answer, bot, view))
        if self._pool is None:
            workers = max(1, min(4, (os.cpu_count() or 2) - 1))
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, spawn, _settle_in)
        pool = self._pool
        try:
            job = pool.submit(_search, book.name, level, msgspec.json.encode(view))
            return msgspec.json.decode(await asyncio.wrap_future(job))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _answer(bot: Bot, view: object) -> bytes:
    return msgspec.json.encode(bot.choose(view))


def _search(game: str, level: str, view: bytes) -> bytes:
    book = rulebook(game)
    return _answer(book.bot(level), book.read_view(msgspec.json.decode(view)))


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A killed server must leave no workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
