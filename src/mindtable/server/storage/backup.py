"""Copies every game from one database to another, as it stood at one moment.

Nothing is parsed on the way, so a damaged table is copied as it is, and stops no other. Nor is
anything migrated: the copy has its source's schema, whichever version wrote that.
"""

import hashlib
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import (
    JSON,
    URL,
    Column,
    Connection,
    Engine,
    Float,
    LargeBinary,
    MetaData,
    Table,
    create_engine,
    delete,
    event,
    func,
    inspect,
    select,
)
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.server.storage import database
from mindtable.server.storage.database import disposing

ROWS_AT_ONCE = 20_000
LARGE_ROWS_AT_ONCE = 50
PAGES_AT_ONCE = 2000

_PASSING = {"reviewing", "processes", "leases", "attendance"}  # what running processes are doing
_OF_EVERY_DATABASE = {"alembic_version", "site"}  # a server's first start fills these
_LARGE = {"uploads", "reviews", "card_sets", "playtests", "picture_files"}
_HEADER_BYTES = 100  # of a SQLite file: counters and modes, but no content

_KEYS_OF_MOVES = """SELECT quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
WHERE conrelid = 'moves'::regclass AND contype IN ('f', 'p')"""
_FOR_LOADING = "PRAGMA foreign_keys=OFF; PRAGMA cache_size=-100000; PRAGMA journal_mode=DELETE"

Progress = Callable[[int, int], None]
Rows = Sequence[Sequence[Any]]


def copy(source: URL, target: URL, progress: Progress) -> int:
    """Returns the number of tables. The target must hold none, and stays so on a failure."""
    import psycopg  # only here, or a server on SQLite would keep its 13 MB

    if source == target:
        raise MindtableError("the target is the source: name a new or empty database")
    with database.reading(source) as old:
        revision = database.require_revision(old)
        schema = _schema_at(revision)
        try:
            with _draft(target, revision) as (writer, replaced):
                if database.file_of(source) and database.file_of(target):
                    _copy_pages(old, writer, schema, progress)
                else:
                    with writer.begin() as new:
                        database.lift_waits(new)
                        replaced.drop_all(new)
                        database.migrate(new, revision)
                        _copy_rows(old, new, schema, progress)
        except (DBAPIError, sqlite3.Error, psycopg.Error) as error:
            raise MindtableError(f"the backup failed: {database.cause(error)}") from None
        return _count(old, schema.tables["tables"])


def keep_before_migrating(url: URL) -> Path | None:
    """Copies a SQLite file of an earlier version to one beside it, and returns that."""
    path = database.file_of(url)
    if path is None or not path.is_file():
        return None
    with database.reading(url) as connection:
        revision = database.revision_of(connection)
    if revision in (None, database.revisions()[0]):
        return None
    try:
        with _unfinished(path) as draft:
            copy(url, url.set(database=str(draft)), lambda *_: None)
            name, numbers = f"{path}.revision-{revision}", count(2)
            kept = Path(name)
            while kept.exists():
                # Or a server that fails to migrate, and is restarted, would fill the disk.
                if kept.is_file() and _content(kept) == _content(draft):
                    return kept
                kept = Path(f"{name}-{next(numbers)}")
            return draft.replace(kept)
    except (MindtableError, OSError) as error:
        raise MindtableError(
            f"{path} was not upgraded, since no copy of it could be kept: {error}"
        ) from None


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        return hashlib.file_digest(file, "sha256").digest()


def _schema_at(revision: str | None) -> MetaData:
    """From a new database, since the real one may have another program's tables too."""
    schema = MetaData()
    if revision:
        with disposing(create_engine("sqlite://")) as engine, engine.begin() as connection:
            database.migrate(connection, revision)
            schema.reflect(connection)
    return schema


@contextmanager
def _unfinished(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{path.name}.", suffix=".partial", dir=path.parent) as folder:
        yield Path(folder) / "unfinished"


@contextmanager
def _draft(target: URL, revision: str) -> Iterator[tuple[Engine, MetaData]]:
    """Where to write, and the tables there of another revision, which must make way."""
    path = database.file_of(target)
    if path is None or path.exists():  # written in one transaction
        replaced = _inspect(target, revision)
        alone = database.sole_server(target) if replaced.tables else nullcontext()
        with alone, disposing(database.writer(target)) as writer:
            yield writer, replaced
        return
    with _unfinished(path) as draft:  # a file takes its name only once it is whole
        with disposing(database.writer(target.set(database=str(draft)))) as writer:
            event.listen(writer, "checkout", lambda it, *_: it.executescript(_FOR_LOADING))
            yield writer, MetaData()
        draft.replace(path)


def _inspect(target: URL, revision: str) -> MetaData:
    where = database.describe(target)
    with database.reading(target) as connection:
        found = database.revision_of(connection)
        schema = _schema_at(found)
        names = schema.tables.keys() - _PASSING - _OF_EVERY_DATABASE
        if any(_count(connection, schema.tables[name]) for name in names):
            raise MindtableError(f"{where} already holds games: name a new or empty database")
        others = {*inspect(connection).get_table_names()} - schema.tables.keys()
        if others and not _is_shared(connection):  # the copy would take the whole file
            raise MindtableError(f"{where} is another program's: name a new or empty database")
        if found in (None, revision):
            return MetaData()
        processes = schema.tables["processes"]
        if connection.execute(
            select(processes).where(processes.c.expires_at > time.time())
        ).first():
            raise MindtableError(f"a server of another version is using {where}: stop it first")
        return schema


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


def _copy_pages(old: Connection, writer: Engine, schema: MetaData, progress: Progress) -> None:
    with writer.connect() as new:
        _driver(old).backup(
            _driver(new),
            pages=PAGES_AT_ONCE,
            progress=lambda _, left, total: progress(total - left, total),
        )
        for name in sorted(_PASSING & schema.tables.keys()):
            new.execute(delete(schema.tables[name]))
        new.commit()


def _copy_rows(old: Connection, new: Connection, schema: MetaData, progress: Progress) -> None:
    tables = [table for table in schema.sorted_tables if table.name not in _PASSING]
    done, total = 0, sum(_count(old, table) for table in tables)
    with _keys_lifted(new) if _is_shared(new) else nullcontext():
        for table in tables:
            if table.name in _OF_EVERY_DATABASE:
                new.execute(delete(table))
            for rows in (_to_postgresql if _is_shared(new) else _to_sqlite)(old, new, table):
                progress(done := done + rows, total)


@contextmanager
def _keys_lifted(new: Connection) -> Iterator[None]:
    """PostgreSQL checks them much sooner all at once than row by row."""
    keys = new.exec_driver_sql(_KEYS_OF_MOVES).all()
    for name, _ in keys:
        new.exec_driver_sql(f"ALTER TABLE moves DROP CONSTRAINT {name}")
    yield
    for name, definition in keys:
        new.exec_driver_sql(f"ALTER TABLE moves ADD CONSTRAINT {name} {definition}")


def _read(old: Connection, table: Table, values: str) -> Iterator[Rows]:
    """By the driver itself, as SQLAlchemy's rows would double the time."""
    query = f"SELECT {values} FROM {_name(table)}"
    if _is_shared(old):
        cursor = _driver(old).cursor("backup")
    else:
        cursor = _driver(old).cursor()
        # A hand can delete a table in SQLite, and leave its moves.
        query += " WHERE 1" + "".join(
            f' AND ("{key.parent.name}" IS NULL OR +"{key.parent.name}" IN'
            f' (SELECT "{key.column.name}" FROM {_name(key.column.table)}))'
            for key in table.foreign_keys
        )
    at_once = LARGE_ROWS_AT_ONCE if table.name in _LARGE else ROWS_AT_ONCE
    with closing(cursor):
        cursor.execute(query)
        while rows := cursor.fetchmany(at_once):
            yield rows


def _name(table: Table) -> str:
    return f'"{table.name}"'


def _names(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)


def _to_sqlite(old: Connection, new: Connection, table: Table) -> Iterator[int]:
    values = (f'"{it.name}"' + "::text" * isinstance(it.type, JSON) for it in table.columns)
    blanks = ", ".join("?" * len(table.columns))
    for rows in _read(old, table, ", ".join(values) if _is_shared(old) else _names(table)):
        command = f"INSERT INTO {_name(table)} ({_names(table)}) VALUES ({blanks})"
        _driver(new).executemany(command, rows)
        yield len(rows)


def _to_postgresql(old: Connection, new: Connection, table: Table) -> Iterator[int]:
    line = " || ',' || ".join(f"coalesce({_field(old, it)}, '')" for it in table.columns)
    command = f"COPY {_name(table)} ({_names(table)}) FROM STDIN (FORMAT csv)"
    with closing(_driver(new).cursor()) as cursor, cursor.copy(command) as stream:
        for rows in _read(old, table, f"{line} || '\n'"):
            stream.write("".join([row[0] for row in rows]))
            yield len(rows)
    if (serial := table.autoincrement_column) is not None:  # COPY does not advance its sequence
        sequence = func.pg_get_serial_sequence(_name(table), serial.name)
        new.execute(select(func.setval(sequence, func.max(serial))).having(func.max(serial) > 0))


def _field(old: Connection, column: Column[Any]) -> str:
    """SQL for its value in CSV, which the database writes much sooner than Python would."""
    value = f'"{column.name}"'
    if _is_shared(old):
        value += "::text"
    elif isinstance(column.type, JSON):  # PostgreSQL would refuse a damaged one, but not a string
        mended = f"json_quote(CAST({value} AS TEXT))"
        value = f"CASE WHEN {value} IS NULL OR json_valid({value}) THEN {value} ELSE {mended} END"
    elif isinstance(column.type, LargeBinary):
        return f"CASE WHEN {value} IS NOT NULL THEN '\\x' || hex({value}) END"
    elif isinstance(column.type, Float):
        return f"CASE WHEN {value} IS NOT NULL THEN printf('%!.17g', {value}) END"
    return f"""'"' || replace({value}, '"', '""') || '"'"""


def _is_shared(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"
