"""A way back to a seat or to a place in a club, for when nobody is left to give their word."""

from collections.abc import Mapping

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.core.reading import one_of, quote
from mindtable.server.errors import RefusedError
from mindtable.server.limits import SEAT_LINK_SECONDS
from mindtable.server.model.names import look_alike
from mindtable.server.storage import clubs, database, devices, members, queries


def private_link(url: URL, invite: str, name: str | None) -> tuple[str, str]:
    """`invite` is a table's id or a club's link. Returns the person's name, and the path."""
    engine = database.connect_current(url)
    try:
        with database.disposing(engine), engine.begin() as connection:
            # SQLite waits for a busy server only if the transaction has not yet read.
            database.try_writing(connection)
            found = _to_a_place(connection, invite, name) or _to_a_seat(connection, invite, name)
    except RefusedError as refusal:
        raise MindtableError(refusal.detail) from None
    except DBAPIError as error:
        where = database.describe(url)
        raise MindtableError(f"cannot write to {where}: {database.cause(error)}") from None
    if found is None:
        raise MindtableError(f"{database.describe(url)} has no table or club {quote(invite)}")
    return found


def _to_a_seat(connection: Connection, table_id: str, name: str | None) -> tuple[str, str] | None:
    """At the evening's latest table."""
    table = None
    while table is None or table.next:
        stored = queries.load(connection, table.next if table and table.next else table_id, 0, 0)
        if stored is None or (table := stored.table) is None:
            return None
    who = _choose({seat.name: seat.owner for seat in table.people.values()}, name)
    code = devices.add_code(connection, SEAT_LINK_SECONDS, table_id=table.id, name=who)
    return who, f"t/{table.id}#code={code}"


def _to_a_place(connection: Connection, link: str, name: str | None) -> tuple[str, str] | None:
    if (club := clubs.find(connection, link)) is None:
        return None
    places = {it.name: it for it in members.all_of(connection, club.id) if it.status == "member"}
    who = _choose({name: it.player == club.owner for name, it in places.items()}, name)
    code = devices.add_code(connection, SEAT_LINK_SECONDS, place=places[who].id)
    return who, f"c/{link}#code={code}"


def _choose(is_owner: Mapping[str, bool], name: str | None) -> str:
    for known, owner in is_owner.items():
        if owner if name is None else look_alike(name, known):
            return known
    raise MindtableError(f"nobody there is called {quote(name)}: choose {one_of(is_owner)}")
