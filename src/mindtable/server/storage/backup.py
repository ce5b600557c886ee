"""Copies every game from one database to another, as it stood at one moment."""

from sqlalchemy import URL, Engine, func, insert, select
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.server.storage import database, schema

ROWS_AT_ONCE = 2000
LARGE_ROWS_AT_ONCE = 50


def copy(source: URL, target: URL) -> int:
    """Returns the number of tables. The target must hold none, and stays so on a failure."""
    if (path := database.file_of(source)) and not path.is_file():
        raise MindtableError(f"there is no database at {path}")
    reader, writer = database.connect(source), database.connect(target)
    try:
        return _copy(reader, writer)
    except DBAPIError as error:
        raise MindtableError(f"the backup failed: {database.cause(error)}") from None
    finally:
        reader.dispose()
        writer.dispose()


def _copy(reader: Engine, writer: Engine) -> int:
    count = select(func.count()).select_from(schema.tables)
    # SQLite's transactions are snapshots already.
    if reader.dialect.name == "postgresql":
        reader = reader.execution_options(isolation_level="REPEATABLE READ")
    with reader.begin() as old, writer.begin() as new:
        database.lift_waits(old)
        database.lift_waits(new)
        if new.scalar(count) or new.scalar(select(func.count()).select_from(schema.uploads)):
            where = database.describe(writer.url)
            raise MindtableError(f"{where} already holds games: name a new or empty database")
        for table in schema.GAME_TABLES:
            large = table in (schema.uploads, schema.reviews)
            at_once = LARGE_ROWS_AT_ONCE if large else ROWS_AT_ONCE
            query = select(table).execution_options(yield_per=at_once)
            for rows in old.execute(query).mappings().partitions():
                new.execute(insert(table), [dict(row) for row in rows])
        return new.scalar(count) or 0
