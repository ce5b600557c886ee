"""A way back to a seat, for when nobody is left at a table to let its person in."""

import secrets

from msgspec.structs import replace
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.core.reading import one_of, quote
from mindtable.server.errors import RefusedError
from mindtable.server.model.names import look_alike
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import digest
from mindtable.server.storage import database, queries


def private_link(url: URL, table_id: str, name: str | None) -> tuple[str, str]:
    """Gives a seat a new token, at the evening's latest table. Returns its name and the path."""
    engine, token = database.connect_current(url), secrets.token_urlsafe(24)
    try:
        with engine.begin() as connection:
            # SQLite waits for a busy server only if the transaction has not yet read.
            database.try_writing(connection)
            table, wanted = None, table_id
            while table is None or table.next:
                stored = queries.load(connection, wanted, 0, 0)
                if stored is None or (table := stored.table) is None:
                    raise MindtableError(f"{database.describe(url)} has no table {quote(wanted)}")
                wanted = table.next or wanted
            seat = table.people[number := _find(table, name)]
            table = table.parted(seat, "moved").amended(number, token_hash=digest(token))
            queries.save(connection, replace(table, revision=table.revision + 1))
            queries.notify(connection, "", [table.id])
    except RefusedError as refusal:
        raise MindtableError(refusal.detail) from None
    except DBAPIError as error:
        where = database.describe(url)
        raise MindtableError(f"cannot write to {where}: {database.cause(error)}") from None
    finally:
        engine.dispose()
    return seat.name, f"t/{table.id}#move={token}"


def _find(table: Table, name: str | None) -> int:
    for number, seat in table.people.items():
        if seat.owner if name is None else look_alike(name, seat.name):
            return number
    names = one_of(seat.name for seat in table.people.values())
    raise MindtableError(f"nobody there is called {quote(name)}: choose {names}")
