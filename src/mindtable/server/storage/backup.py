"""Copies every game from one database to another, as it stood at one moment.

Nothing is parsed on the way, so a damaged table is copied as it is, and stops no other.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
from sqlalchemy import (
    JSON,
    URL,
    Column,
    Connection,
    Double,
    Engine,
    Table,
    delete,
    event,
    func,
    select,
)
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.server.storage import database, schema

ROWS_AT_ONCE = 20_000
LARGE_ROWS_AT_ONCE = 50
PAGES_AT_ONCE = 2000

_KEYS_OF_MOVES = """SELECT quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
WHERE conrelid = 'moves'::regclass AND contype IN ('f', 'p')"""
_FOR_LOADING = "PRAGMA foreign_keys=OFF; PRAGMA cache_size=-100000; PRAGMA journal_mode=DELETE"

Progress = Callable[[int, int], None]
Rows = Sequence[Sequence[Any]]


def copy(source: URL, target: URL, progress: Progress) -> int:
    """Returns the number of tables. The target must hold none, and stays so on a failure."""
    if (path := database.file_of(source)) and not path.is_file():
        raise MindtableError(f"there is no database at {path}")
    try:
        with _opened(source) as reader, _draft(target) as draft, _opened(draft) as writer:
            if draft != target:  # nobody else has it open
                event.listen(writer, "checkout", lambda it, *_: it.executescript(_FOR_LOADING))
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
            if any(
                _count(connection, it) for it in (schema.tables, schema.uploads, schema.players)
            ):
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
    shared = writer.dialect.name == "postgresql"
    with writer.connect() as new, new.begin(), _keys_lifted(new) if shared else nullcontext():
        for table in schema.GAME_TABLES:
            for count in (_to_postgresql if shared else _to_sqlite)(old, new, table):
                progress(done := done + count, total)


@contextmanager
def _keys_lifted(new: Connection) -> Iterator[None]:
    """PostgreSQL checks them much sooner all at once than row by row."""
    database.lift_waits(new)
    keys = new.exec_driver_sql(_KEYS_OF_MOVES).all()
    for name, _ in keys:
        new.exec_driver_sql(f"ALTER TABLE moves DROP CONSTRAINT {name}")
    yield
    for name, definition in keys:
        new.exec_driver_sql(f"ALTER TABLE moves ADD CONSTRAINT {name} {definition}")


def _read(old: Connection, table: Table, values: str) -> Iterator[Rows]:
    """By the driver itself, as SQLAlchemy's rows would double the time."""
    query = f"SELECT {values} FROM {table.name}"
    if _is_shared(old):
        cursor = _driver(old).cursor("backup")
    else:
        cursor = _driver(old).cursor()
        # A hand can delete a table in SQLite, and leave its moves.
        query += " WHERE 1" + "".join(
            f' AND ("{key.parent.name}" IS NULL OR +"{key.parent.name}" IN'
            f' (SELECT "{key.column.name}" FROM {key.column.table.name}))'
            for key in table.foreign_keys
        )
    at_once = LARGE_ROWS_AT_ONCE if table in (schema.uploads, schema.reviews) else ROWS_AT_ONCE
    with closing(cursor):
        cursor.execute(query)
        while rows := cursor.fetchmany(at_once):
            yield rows


def _names(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)


def _to_sqlite(old: Connection, new: Connection, table: Table) -> Iterator[int]:
    values = (f'"{it.name}"' + "::text" * isinstance(it.type, JSON) for it in table.columns)
    blanks = ", ".join("?" * len(table.columns))
    for rows in _read(old, table, ", ".join(values) if _is_shared(old) else _names(table)):
        command = f"INSERT INTO {table.name} ({_names(table)}) VALUES ({blanks})"
        _driver(new).executemany(command, rows)
        yield len(rows)


def _to_postgresql(old: Connection, new: Connection, table: Table) -> Iterator[int]:
    line = " || ',' || ".join(f"coalesce({_field(old, it)}, '')" for it in table.columns)
    command = f"COPY {table.name} ({_names(table)}) FROM STDIN (FORMAT csv)"
    with closing(_driver(new).cursor()) as cursor, cursor.copy(command) as stream:
        for rows in _read(old, table, f"{line} || '\n'"):
            stream.write("".join([row[0] for row in rows]))
            yield len(rows)


def _field(old: Connection, column: Column[Any]) -> str:
    """SQL for its value in CSV, which the database writes much sooner than Python would."""
    value = f'"{column.name}"'
    if _is_shared(old):
        value += "::text"
    elif isinstance(column.type, JSON):  # PostgreSQL would refuse a damaged one, but not a string
        mended = f"json_quote(CAST({value} AS TEXT))"
        value = f"CASE WHEN {value} IS NULL OR json_valid({value}) THEN {value} ELSE {mended} END"
    elif isinstance(column.type, Double):
        return f"CASE WHEN {value} IS NOT NULL THEN printf('%!.17g', {value}) END"
    return f"""'"' || replace({value}, '"', '""') || '"'"""


def _is_shared(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"
