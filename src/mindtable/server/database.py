"""Finds, opens and migrates the database."""

import sqlite3
from pathlib import Path

import msgspec
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from mindtable.core.errors import MindtableError


def locate(database: str | None) -> Path:
    """The SQLite file that a path or URL names; by default, one in the user's data folder."""
    if database is None:
        return user_data_path("mindtable", appauthor=False) / "mindtable.sqlite3"
    if "://" in database:
        # The URL is not echoed: it may hold a password.
        try:
            url = make_url(database)
        except (ArgumentError, ValueError):
            raise MindtableError("the database URL cannot be read") from None
        if url.get_backend_name() != "sqlite":
            raise MindtableError(f"the database must be SQLite, not {url.get_backend_name()}")
        database = url.database
    if not database or database == ":memory:":
        raise MindtableError("the database must be a file, so that tables outlive a restart")
    return Path(database).expanduser().absolute()


def connect(path: Path) -> Engine:
    """An engine on an up-to-date database, made if it is missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds every deal
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # or a failed write would put the deal in the log
    )
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    try:
        _migrate(engine)
    except DBAPIError as error:
        raise MindtableError(f"cannot use the database {path}: {error.orig}") from None
    except CommandError:
        raise MindtableError(
            f"the database {path} was written by a later version of Mindtable, or by another "
            "program: upgrade Mindtable, or name another file with --database"
        ) from None
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # see `_begin`
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # Left to itself, sqlite3 would run reads and migrations outside any transaction.
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
