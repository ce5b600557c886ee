"""`mindtable backup` of a large site, between each kind of database."""

import asyncio
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

from .measures import cpu_to_play, seated
from .servers import folder_on_disk, mindtable, postgresql
from .tables import OurTable
from .wire import LoadError

GAMES, PLAYED = 12_000, 50


def _multiply(path: str) -> int:
    """Stores each game again under other ids. Returns the number of moves."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", zip(range(GAMES // PLAYED - 1)))
        for table, key in (("tables", "id"), ("seats", "table_id"), ("moves", "table_id")):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(f"{it} || n" if it in (key, "replay") else f'"{it}"' for it in names)
            database.execute(f"INSERT INTO {table} SELECT {values} FROM copies, {table}")
        return int(database.execute("SELECT count(*) FROM moves").fetchone()[0])


def _plain_copy(path: str) -> tuple[float, int]:
    began = time.perf_counter()
    with Path(path).open("rb") as source, Path(f"{path}.plain").open("wb") as target:
        shutil.copyfileobj(source, target)
        os.fsync(target)
        return time.perf_counter() - began, source.tell()


async def backup() -> None:
    with folder_on_disk() as folder, postgresql() as postgres:
        with mindtable(site := f"{folder}/site") as server:
            async with seated(server, OurTable, PLAYED) as playing:
                await cpu_to_play(server, playing)
        moves = _multiply(site)
        plain, size = _plain_copy(site)
        print(f"{GAMES:,} games, {moves:,} moves, {size / 1e6:.0f} MB: {plain:.2f} s as a file")
        shared = postgres.new_database()
        for name, source, target in (
            ("SQLite to SQLite", site, f"{folder}/copy"),
            ("SQLite to PostgreSQL", site, shared),
            ("PostgreSQL to SQLite", shared, f"{folder}/back"),
        ):
            command = [sys.executable, "-m", "mindtable", "backup", target, "--database", source]
            began, pipe = time.perf_counter(), asyncio.subprocess.PIPE
            before = sum(os.times()[2:4])
            process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
            said, progress = await process.communicate()
            took, lines = time.perf_counter() - began, progress.count(b"%")
            if str(GAMES).encode() not in said.replace(b",", b""):
                raise LoadError(progress.decode())
            print(
                f"{name}: {took:.1f} s, {took / plain:.0f}× the file; "
                f"{sum(os.times()[2:4]) - before:.1f} s of its own CPU; {lines} lines of progress"
            )
