"""Finds, opens and migrates the database."""

import re
import shutil
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from platformdirs import user_data_path
from psycopg.errors import DiskFull, ReadOnlySqlTransaction
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from mindtable.core.errors import MindtableError

MIGRATIONS = Path(__file__).with_name("migrations")
POSTGRESQL_CONNECTIONS = 4
LOCK_SECONDS = 2.0  # for a server that is just stopping

# A lost database is noticed in seconds, and a frozen process cannot hold its locks for long.
_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 5000, "keepalives_idle": 5}
_WAITS_MS = {"idle_in_transaction_session_timeout": 3000, "statement_timeout": 8000}
_MIGRATION_LOCK = 0x6D696E64


def locate(database: str | None) -> URL:
    """The database that a path or URL names; by default, a file in the user's data folder."""
    if database is None:
        database = str(user_data_path("mindtable", appauthor=False) / "mindtable.sqlite3")
    elif "://" in database or re.search(r"^postgres(ql)?:|password=", database):
        try:
            url = make_url(database)
        except (ArgumentError, ValueError):
            # Not echoed: it may hold a password.
            raise MindtableError("the database URL cannot be read") from None
        kind = url.get_backend_name()
        if kind in ("postgresql", "postgres"):
            # The rest of such a password would be taken for the host, and so be shown.
            if re.search(r"://[^:/]*:[^@]*@[^?]*(@|\?[^=]*@)", database):
                raise MindtableError("in a database URL, write a password's @ as %40")
            return url.set(drivername="postgresql+psycopg")
        if kind != "sqlite":
            raise MindtableError(f"the database must be SQLite or PostgreSQL, not {kind}")
        database = url.database
    if not database or database == ":memory:":
        raise MindtableError("the database must be a file, so that tables outlive a restart")
    try:
        return URL.create("sqlite", database=str(Path(database).expanduser().absolute()))
    except RuntimeError:
        raise MindtableError(f"there is no home folder for {database}") from None


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """Where the database is, without its password."""
    return str(
        file_of(url) or f"the PostgreSQL database {url.database} on {url.host or 'this host'}"
    )


def timeouts(url: URL) -> dict[str, int]:
    """Ours, but for those that the URL sets."""
    return {name: value for name, value in _TIMEOUTS.items() if name not in url.query}


@contextmanager
def sole_server(url: URL) -> Iterator[None]:
    """Servers of one SQLite file would not hear of each other's moves."""
    if (path := file_of(url)) is None:
        yield
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{path.resolve()}-lock")
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except TimeoutError:
        raise MindtableError(
            f"another server is using {path}: stop it, or name another file with --database"
        ) from None
    try:
        yield
    finally:
        lock.release()


def connect(url: URL) -> Engine:
    """An engine on an up-to-date database. A missing SQLite file is made."""
    options: dict[str, Any] = {
        "json_serializer": lambda value: msgspec.json.encode(value).decode(),
        "json_deserializer": msgspec.json.decode,
        "hide_parameters": True,  # or a failed write would put the deal in the log
    }
    if path := file_of(url):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds every deal
        engine = create_engine(url, **options)
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
    else:
        size = POSTGRESQL_CONNECTIONS + 1
        settings = {**timeouts(url), "client_encoding": "utf8"}
        try:
            engine = create_engine(url, pool_size=size, connect_args=settings, **options)
        except ArgumentError:
            raise MindtableError("the database URL's hosts and ports cannot be read") from None
        # One statement for many rows. Otherwise psycopg opens a pipeline, in which no timeout
        # runs, and a process frozen there would keep its locks.
        engine.dialect.use_insertmanyvalues_wo_returning = True
        event.listen(engine, "connect", _limit_waits)
    try:
        _migrate(engine)
    except DBAPIError as error:
        engine.dispose()
        raise MindtableError(f"cannot use {describe(url)}: {cause(error)}") from None
    except CommandError:
        engine.dispose()
        raise MindtableError(
            f"{describe(url)} was written by a later version of Mindtable, or by another "
            "program: upgrade Mindtable, or name another with --database"
        ) from None
    return engine


def cause(error: Exception) -> str:
    """The first line only: PostgreSQL's further lines can quote a row, and so a deal."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def is_disk_full(error: DBAPIError) -> bool:
    return isinstance(error.orig, DiskFull) or "disk is full" in cause(error)


def is_read_only(error: DBAPIError) -> bool:
    return isinstance(error.orig, ReadOnlySqlTransaction) or "readonly" in cause(error)


def start_afresh(engine: Engine) -> None:
    """After a refused write. Whoever mends a read-only database will not think of these."""
    engine.dispose()  # a connection stays read-only
    if path := file_of(engine.url):
        for suffix in ("-wal", "-shm"):  # SQLite made them with the file's old permissions
            with suppress(OSError):
                shutil.copymode(path, f"{path}{suffix}")


def try_writing(connection: Connection) -> None:
    """Changes nothing, but fails where a change would."""
    connection.exec_driver_sql("DELETE FROM processes WHERE id = ''")


def hang_up(connection: Connection) -> None:
    """From another thread, makes whatever waits on the connection fail."""
    with suppress(Exception):  # it may have ended meanwhile, in any way
        driver: Any = connection.connection.driver_connection
        if isinstance(driver, sqlite3.Connection):
            driver.interrupt()
        else:
            with socket.socket(fileno=socket.dup(driver.fileno())) as line:
                line.shutdown(socket.SHUT_RDWR)


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # see `_begin`
    # Or bytes that are not UTF-8 would raise an error that quotes them, and so a deal.
    connection.text_factory = lambda data: data.decode(errors="replace")
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # Left to itself, sqlite3 would run reads and migrations outside any transaction.
    connection.exec_driver_sql("BEGIN")


def _limit_waits(connection: Any, _: object) -> None:
    for name, limit in _WAITS_MS.items():
        connection.execute(f"SET {name} = {limit}")
    connection.commit()


def lift_waits(connection: Connection) -> None:
    """For one long transaction on PostgreSQL."""
    if connection.dialect.name == "postgresql":
        for name in _WAITS_MS:
            connection.exec_driver_sql(f"SET LOCAL {name} = 0")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        lift_waits(connection)
        if connection.dialect.name == "postgresql":  # several processes may start at once
            connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            if connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
                raise MindtableError(f"{describe(engine.url)} must be made with the encoding UTF8")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
