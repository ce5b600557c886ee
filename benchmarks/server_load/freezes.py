"""How long a table waits when a worker or the database stops answering."""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress

import psutil

from .servers import Server, folder_on_disk, mindtable, postgresql
from .tables import MasterTable, OurHttpTable
from .wire import LoadError

WARM_SECONDS = 8


@contextmanager
def frozen(processes: Iterable[psutil.Process]) -> Iterator[None]:
    held = list(processes)
    try:
        for process in held:
            process.suspend()
        yield
    finally:
        for process in held:
            with suppress(psutil.NoSuchProcess):
                process.resume()


async def _longest_bot_move(server: Server, seconds: float) -> float:
    longest, end = 0.0, time.perf_counter() + seconds
    while time.perf_counter() < end:
        table = MasterTable(server.port)
        await table.sit_down()
        await table.play()
        table.leave()
        longest = max([longest, *table.bot_seconds])
    return longest


async def _refusal(table: OurHttpTable) -> str:
    began = time.perf_counter()
    try:
        await table.move()
    except LoadError as error:
        table.leave()
        if "storage_failed" in str(error):
            return f"503 after {time.perf_counter() - began:.1f} s"
        raise
    raise LoadError("a move was accepted")


async def _stopping(server: Server) -> str:
    process, began = psutil.Process(server.pid), time.perf_counter()
    process.terminate()
    await asyncio.to_thread(process.wait, 60)
    return f"SIGTERM took {time.perf_counter() - began:.1f} s"


async def freezes() -> None:
    with mindtable() as server:
        await _longest_bot_move(server, WARM_SECONDS)
        with frozen(psutil.Process(server.pid).children()):
            longest = await _longest_bot_move(server, WARM_SECONDS)
            print(f"Every worker: a bot moved within {longest:.1f} s; {await _stopping(server)}")

    with folder_on_disk() as folder, mindtable(path := f"{folder}/db") as server:
        await (table := OurHttpTable(server.port)).sit_down()
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            print(f"SQLite, locked: {await _refusal(table)}; {await _stopping(server)}")

    with postgresql() as postgres, mindtable(postgres.new_database()) as server:
        await (table := OurHttpTable(server.port)).sit_down()
        main = psutil.Process(postgres.pid)
        with frozen([main]), frozen(main.children()):
            print(f"PostgreSQL: {await _refusal(table)}; {await _stopping(server)}")
