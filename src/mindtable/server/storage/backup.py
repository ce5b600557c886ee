"""Copies every game from one database to another, as it stood at one moment.

Nothing is parsed on the way, so a damaged table is copied as it is, and stops no other.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import psycopg
from sqlalchemy import JSON, URL, Connection, Engine, Table, Text, cast, delete, func, select
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.server.storage import database, schema
from mindtable.server.storage.replay_queries import is_json

ROWS_AT_ONCE = 20_000
LARGE_ROWS_AT_ONCE = 50
PAGES_AT_ONCE = 2000

_KEYS_OF_MOVES = """SELECT quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
WHERE conrelid = 'moves'::regclass AND contype = 'f'"""

Progress = Callable[[int, int], None]
Rows = Sequence[Sequence[Any]]


def copy(source: URL, target: URL, progress: Progress) -> int:
    """Returns the number of tables. The target must hold none, and stays so on a failure."""
    if (path := database.file_of(source)) and not path.is_file():
        raise MindtableError(f"there is no database at {path}")
    try:
        with _opened(source) as reader, _draft(target) as draft, _opened(draft) as writer:
            # SQLite's transactions are snapshots already.
            level = {} if path else {"isolation_level": "REPEATABLE READ"}
            with reader.execution_options(**level).begin() as old:
                database.lift_waits(old)
                count = _count(old, schema.tables)
                copier = _copy_pages if path and database.file_of(draft) else _copy_rows
                copier(old, writer, progress)
            return count
    except (DBAPIError, sqlite3.Error, psycopg.Error) as error:
        raise MindtableError(f"the backup failed: {database.cause(error)}") from None


@contextmanager
def _opened(url: URL) -> Iterator[Engine]:
    engine = database.connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _draft(target: URL) -> Iterator[URL]:
    """Where to write. A file takes its name only once it is whole."""
    path = database.file_of(target)
    if path is None or path.exists():
        with _opened(target) as engine, engine.begin() as connection:
            if _count(connection, schema.tables) or _count(connection, schema.uploads):
                where = database.describe(target)
                raise MindtableError(f"{where} already holds games: name a new or empty database")
    if path is None or path.exists():
        yield target  # in one transaction
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{path.name}.", suffix=".partial", dir=path.parent) as folder:
        draft = Path(folder) / "unfinished"
        yield target.set(database=str(draft))
        draft.replace(path)


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


def _copy_pages(old: Connection, writer: Engine, progress: Progress) -> None:
    with writer.connect() as new:
        _driver(old).backup(
            _driver(new),
            pages=PAGES_AT_ONCE,
            progress=lambda _, left, total: progress(total - left, total),
        )
        new.execute(delete(schema.reviewing))
        new.commit()


def _copy_rows(old: Connection, writer: Engine, progress: Progress) -> None:
    done, total = 0, sum(_count(old, table) for table in schema.GAME_TABLES)
    with writer.begin() as new:
        database.lift_waits(new)
        shared = new.dialect.name == "postgresql"
        # PostgreSQL checks them much sooner all at once than row by row.
        keys = new.exec_driver_sql(_KEYS_OF_MOVES).all() if shared else []
        for name, _ in keys:
            new.exec_driver_sql(f"ALTER TABLE moves DROP CONSTRAINT {name}")
        for table in schema.GAME_TABLES:
            for rows in _read(old, table):
                (_to_postgresql if shared else _to_sqlite)(new, table, rows)
                progress(done := done + len(rows), total)
        for name, definition in keys:
            new.exec_driver_sql(f"ALTER TABLE moves ADD CONSTRAINT {name} {definition}")


def _read(old: Connection, table: Table) -> Iterator[Rows]:
    query = select(*(cast(it, Text) if isinstance(it.type, JSON) else it for it in table.columns))
    for key in table.foreign_keys:  # a hand can delete a table in SQLite, and leave its moves
        has_parent = select(1).where(key.column == key.parent).exists()
        query = query.where(key.parent.is_(None) | has_parent)
    at_once = LARGE_ROWS_AT_ONCE if table in (schema.uploads, schema.reviews) else ROWS_AT_ONCE
    return old.execute(query.execution_options(yield_per=at_once)).partitions()


def _to_sqlite(new: Connection, table: Table, rows: Rows) -> None:
    names, blanks = ", ".join(table.columns.keys()), ", ".join("?" * len(table.columns))
    _driver(new).executemany(f"INSERT INTO {table.name} ({names}) VALUES ({blanks})", rows)


def _to_postgresql(new: Connection, table: Table, rows: Rows) -> None:
    names = ", ".join(table.columns.keys())
    json_at = [at for at, column in enumerate(table.columns) if isinstance(column.type, JSON)]
    command = f"COPY {table.name} ({names}) FROM STDIN"
    with closing(_driver(new).cursor()) as cursor, cursor.copy(command) as stream:
        for row in map(list, rows):
            for at in json_at:
                row[at] = None if row[at] is None else _as_json(row[at])
            stream.write_row(row)


def _as_json(text: str) -> str:
    """PostgreSQL would refuse damaged JSON, so that is kept as a string."""
    return text if is_json(text) else msgspec.json.encode(text).decode()
