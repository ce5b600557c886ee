"""Finds, opens and migrates the database."""

import logging
import re
import shutil
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from mindtable.core.errors import MindtableError

MIGRATIONS = Path(__file__).with_name("migrations")
POSTGRESQL_CONNECTIONS = 4
LOCK_SECONDS = 2.0  # for a server that is just stopping
SCRUB_SECONDS = 1.0  # every move waits meanwhile

# A lost database is noticed in seconds, and a frozen process cannot hold its locks for long.
_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 5000, "keepalives_idle": 5}
_WAITS_MS = {"idle_in_transaction_session_timeout": 3000, "statement_timeout": 8000}
_MIGRATION_LOCK = 0x6D696E64
_DISK_FULL, _READ_ONLY = "53100", "25006"  # as PostgreSQL numbers them

log = logging.getLogger(__name__)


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
    with ExitStack() as held:
        if path := file_of(url):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(f"{path.resolve()}-lock", LOCK_SECONDS))
            except TimeoutError:
                raise MindtableError(
                    f"another server is using {path}: stop it, or name another file with --database"
                ) from None
        yield


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


def connect(url: URL) -> Engine:
    """For a server: an engine on a database that is made or migrated if need be."""
    engine = writer(url)
    try:
        with engine.begin() as connection:
            migrate(connection, "head")
    except DBAPIError as error:
        engine.dispose()
        raise _unusable(url, error) from None
    except CommandError:
        engine.dispose()
        raise _too_late(url) from None
    if file_of(url):
        _vacuum_if_due(engine)
    return engine


def connect_current(url: URL) -> Engine:
    """For any other command: an engine on a database that is already this version's."""
    with reading(url) as connection:
        if require_revision(connection) != revisions()[0]:
            raise MindtableError(
                f"{describe(url)} was written by an earlier version of Mindtable: "
                "run `mindtable serve` on it once, to upgrade it"
            )
    return writer(url)


def writer(url: URL) -> Engine:
    """An engine on the database, whatever it holds. A missing SQLite file is made."""
    engine = _engine(url)
    if path := file_of(url):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds every deal
        event.listen(engine, "connect", _make_durable)
    return engine


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """The database as it stands at the first read. No byte of a SQLite file changes."""
    if path := file_of(url):
        if not path.is_file():
            raise MindtableError(f"there is no database at {path}")
        # On closing, "rw" would fold a crashed server's log into the file, and "ro" would leave
        # behind a log of its own making.
        mode = "ro" if Path(f"{path.resolve()}-wal").exists() else "rw"
        uri = f"file:{quote(bytes(path), safe='')}?mode={mode}"
        engine = _engine(url, creator=lambda: sqlite3.connect(uri, uri=True))
    else:
        engine = _engine(url, isolation_level="REPEATABLE READ")
    try:
        with disposing(engine), engine.connect() as connection:
            lift_waits(connection)
            yield connection
    except DBAPIError as error:
        raise _unusable(url, error) from None


def _engine(url: URL, **options: Any) -> Engine:
    options |= {
        "json_serializer": lambda value: msgspec.json.encode(value).decode(),
        "json_deserializer": msgspec.json.decode,
        "hide_parameters": True,  # or a failed write would put the deal in the log
    }
    if file_of(url):
        engine = create_engine(url, **options)
        event.listen(engine, "connect", _set_up_driver)
        event.listen(engine, "begin", _begin)
        return engine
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
    return engine


def _unusable(url: URL, error: DBAPIError) -> MindtableError:
    return MindtableError(f"cannot use {describe(url)}: {cause(error)}")


def _too_late(url: URL) -> MindtableError:
    return MindtableError(
        f"{describe(url)} was written by a later version of Mindtable, or by another "
        "program: upgrade Mindtable, or name another with --database"
    )


def scrub(engine: Engine) -> bool:
    """Empties SQLite's log, which holds rows as they were before they were deleted.

    Returns false if it could not, as while a backup is reading. Call it outside a transaction.
    """
    # `secure_delete` misses the odd copy that a row left when it moved to another page. Only a
    # VACUUM finds those, and it would hold up every game, so it is left to the next start.
    return file_of(engine.url) is None or _empty_log(engine, vacuumed=False)


def _vacuum_if_due(engine: Engine) -> None:
    """After a scrub, and for a file that was written without `secure_delete`.

    The file's own mark says so, since a VACUUM cannot share a migration's transaction.
    """
    try:
        with _driver(engine) as driver:
            if driver.execute("PRAGMA user_version").fetchone()[0]:
                return
            driver.executescript("VACUUM")
    except sqlite3.Error as error:
        where = describe(engine.url)
        log.warning("Deleted text may stay in %s until the next start: %s", where, cause(error))
    else:
        _empty_log(engine, vacuumed=True)


def _empty_log(engine: Engine, *, vacuumed: bool) -> bool:
    with suppress(sqlite3.Error, DBAPIError), _driver(engine) as driver:
        (usual,) = driver.execute("PRAGMA busy_timeout").fetchone()
        driver.execute(f"PRAGMA busy_timeout = {round(SCRUB_SECONDS * 1000)}")
        try:
            driver.execute(f"PRAGMA user_version = {vacuumed:d}")
            busy, *_ = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            driver.execute(f"PRAGMA busy_timeout = {usual}")
        return not busy
    return False


def _driver(engine: Engine) -> closing[Any]:
    """A connection that begins no transaction."""
    return closing(engine.raw_connection())


def cause(error: Exception) -> str:
    """The first line only: PostgreSQL's further lines can quote a row, and so a deal."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def is_disk_full(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlstate", None) == _DISK_FULL or "disk is full" in cause(error)


def is_read_only(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlstate", None) == _READ_ONLY or "readonly" in cause(error)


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


def _set_up_driver(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # see `_begin`
    # Or bytes that are not UTF-8 would raise an error that quotes them, and so a deal.
    connection.text_factory = lambda data: data.decode(errors="replace")


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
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


def migrate(connection: Connection, revision: str) -> None:
    """In the connection's transaction."""
    lift_waits(connection)
    if connection.dialect.name == "postgresql":  # several processes may start at once
        connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
            where = describe(connection.engine.url)
            raise MindtableError(f"{where} must be made with the encoding UTF8")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def revisions() -> list[str]:
    """Of the schema, the latest first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """None if no server has used the database. One that this version does not know is refused."""
    found = MigrationContext.configure(connection).get_current_heads()
    if found and (len(found) > 1 or found[0] not in revisions()):
        raise _too_late(connection.engine.url)
    return found[0] if found else None


def require_revision(connection: Connection) -> str:
    if revision := revision_of(connection):
        return revision
    raise MindtableError(f"{describe(connection.engine.url)} holds nothing of Mindtable's")
