"""The statements behind the store. Each runs inside a transaction that the store opens."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, exists, insert, select, text, update
from sqlalchemy import Table as Relation
from sqlalchemy.dialects import postgresql, sqlite

from mindtable.core.errors import MindtableError
from mindtable.games import rulebook
from mindtable.server.errors import RefusedError, damaged
from mindtable.server.model.drafts import photos_in
from mindtable.server.model.stints import StoredStint
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Receipt
from mindtable.server.storage import pictures
from mindtable.server.storage.schema import (
    clubs,
    leases,
    moves,
    players,
    processes,
    receipts,
    results,
    seats,
    table_pictures,
    tables,
    visits,
)

RECEIPT_SECONDS = 24 * 3600
CHANNEL = "mindtable"

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', news) FROM unnest(CAST(:news AS text[])) AS news")
_LOCK_PEOPLE = text(f"SELECT pg_advisory_xact_lock({0x70656F70})")
_APPEND = insert(moves)


class ConflictError(RefusedError):
    """The database already holds a later state than the writer had seen."""

    def __init__(self) -> None:
        super().__init__(409, "stale", "The table has just changed. Look again, then retry.")


class Stored(NamedTuple):
    """What a reader has yet to see of a table."""

    table: Table | None
    """None if the reader has its latest revision."""
    moves: list[Any]
    moved_at: float | None
    stints: Sequence[StoredStint] = ()


def put(connection: Connection, table: Relation, **row: object) -> None:
    """Insert a row, or overwrite the one that has its key."""
    shared = connection.dialect.name == "postgresql"
    new = postgresql.insert(table) if shared else sqlite.insert(table)
    key = list(table.primary_key)
    connection.execute(new.values(row).on_conflict_do_update(index_elements=key, set_=row))


def lock_people(connection: Connection) -> None:
    """Results, and changes to players and clubs, go one at a time. Call it before any other write.

    They are few and short, and each may touch any of the others' rows.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK_PEOPLE)


def require_revision(connection: Connection, table_id: str, revision: int) -> None:
    """The table then stays at it until this transaction ends."""
    current = select(tables.c.revision).where(tables.c.id == table_id).with_for_update(read=True)
    if connection.scalar(current) != revision:
        raise ConflictError


def table_or_none(connection: Connection, table_id: str) -> Table | None:
    """Without its moves. None if it is damaged, too."""
    try:
        stored = load(connection, table_id, 0, 1 << 30)
    except RefusedError:
        return None
    return stored.table if stored else None


def stints_of(connection: Connection, table_id: str) -> list[StoredStint]:
    query = select(moves.c.stint).where(moves.c.table_id == table_id, moves.c.stint.is_not(None))
    return msgspec.convert(
        connection.scalars(query.order_by(moves.c.number)).all(), list[StoredStint]
    )


def table_of_replay(connection: Connection, replay: str) -> str:
    """Empty if there is none."""
    return str(connection.scalar(select(tables.c.id).where(tables.c.replay == replay)) or "")


def load(connection: Connection, table_id: str, revision: int, seq: int) -> Stored | None:
    try:
        return _load(connection, table_id, revision, seq)
    except (ValueError, TypeError, LookupError, msgspec.MsgspecError, MindtableError):
        raise damaged() from None


def _load(connection: Connection, table_id: str, revision: int, seq: int) -> Stored | None:
    # Moves first: then the table read next is never older than they are, and has their deal.
    newer = (moves.c.table_id == table_id) & (moves.c.number > seq)
    rows = connection.execute(
        select(moves.c.number, moves.c.move, moves.c.made_at, moves.c.stint)
        .where(newer)
        .order_by(moves.c.number)
    ).all()
    latest = connection.scalar(select(tables.c.revision).where(tables.c.id == table_id))
    if latest is None:
        return None
    table = None if latest == revision else _read_table(connection, table_id)
    if rows and (rows[-1].number != seq + len(rows) or (table and not table.opening)):
        raise damaged()
    stints = msgspec.convert([row.stint for row in rows if row.stint], list[StoredStint])
    moved_at = float(rows[-1].made_at) if rows else None
    return Stored(table, [row.move for row in rows], moved_at, stints)


def _read_table(connection: Connection, table_id: str) -> Table:
    # One statement, so that the seats belong to this very revision.
    rows = connection.execute(select(tables.join(seats)).where(tables.c.id == table_id)).mappings()
    taken = {row["seat"]: {str(name): value for name, value in row.items()} for row in rows}
    if not taken:
        raise damaged()
    fields = next(iter(taken.values()))
    game = rulebook(fields["game"]).variant(fields["rules"])  # older rows may name its engine
    in_order = [taken.get(number) for number in range(fields["players"])]
    table = msgspec.convert(fields | {"game": game, "seats": in_order}, Table)
    if table.opening and not all(table.seats[at] for at in range(len(table.opening["names"]))):
        raise damaged()
    return table


def save(connection: Connection, table: Table, strict: bool = True) -> None:
    """Store a table, if the database holds the revision before it.

    If `strict`, it may gain no player who has just been deleted or merged.
    """
    now = time.time()
    row = asdict(table) | {"players": len(table.seats), "changed_at": now}
    del row["seats"]
    if table.revision == 1:
        connection.execute(insert(tables), row | {"created_at": now})
    else:
        current = (tables.c.id == row.pop("id")) & (tables.c.revision == table.revision - 1)
        if not connection.execute(update(tables).where(current), row).rowcount:
            raise ConflictError
        connection.execute(delete(seats).where(seats.c.table_id == table.id))
    taken = [(number, seat) for number, seat in enumerate(table.seats) if seat]
    connection.execute(
        insert(seats), [{"table_id": table.id, "seat": n, **asdict(seat)} for n, seat in taken]
    )
    if table.book.workshop and (table.revision == 1 or not table.opening):
        pictures.hold(
            connection, table_pictures, table.id, photos_in(table.rules["cards"]["cards"])
        )
    if new := table.players:
        new -= {*connection.scalars(select(visits.c.player).where(visits.c.table_id == table.id))}
    if new:
        alive = select(players.c.id).where(players.c.id.in_(new), ~players.c.retired)
        found = connection.scalars(alive.with_for_update(read=True)).all()
        if strict and len(found) < len(new):
            raise ConflictError
        came = {it.player for it in table.everyone}  # the others are only named
        for player in found:
            visit = {"player": player, "came_at": now if player in came else 0.0}
            connection.execute(insert(visits).values(table_id=table.id, **visit))


def faces_of(connection: Connection, ids: set[str | None]) -> dict[str | None, str]:
    query = select(players.c.id, players.c.face).where(players.c.id.in_(ids - {None}))
    return {player: face for player, face in connection.execute(query) if face}


def append(connection: Connection, rows: Sequence[dict[str, Any]]) -> None:
    connection.execute(_APPEND, rows)


def add_receipt(connection: Connection, receipt: Receipt) -> None:
    now = time.time()
    connection.execute(delete(receipts).where(receipts.c.created_at < now - RECEIPT_SECONDS))
    connection.execute(insert(receipts), asdict(receipt) | {"created_at": now})


def find_receipt(connection: Connection, key_hash: str) -> Receipt | None:
    fresh = receipts.c.created_at >= time.time() - RECEIPT_SECONDS
    query = select(receipts).where(receipts.c.key_hash == key_hash, fresh)
    row = connection.execute(query).first()
    return Receipt(row.key_hash, row.body_hash, row.salt, row.table_id) if row else None


def delete_untouched(connection: Connection, before: float, most: int, spare: list[str]) -> int:
    """Spares the tables that are open: `spare` in this process, and any that another has leased."""
    alive = select(processes.c.id).where(processes.c.expires_at > time.time())
    leased = select(leases.c.table_id).where(leases.c.process.in_(alive))
    closed = tables.c.id.not_in(spare) & tables.c.id.not_in(leased)
    moved = exists().where(moves.c.table_id == tables.c.id, moves.c.made_at >= before)
    old = select(tables.c.id).where(tables.c.changed_at < before, ~moved, closed).limit(most)
    lock_people(connection)
    theirs = connection.scalars(
        delete(tables).where(tables.c.id.in_(old)).returning(tables.c.club)
    ).all()
    connection.execute(
        update(clubs).where(clubs.c.id.in_({*theirs})).values(revision=clubs.c.revision + 1)
    )
    return len(theirs)


def overdue(connection: Connection, most: int) -> list[str]:
    """The rated games that may have been left unfinished."""
    due, ended = tables.c.due_at < time.time(), exists().where(results.c.table_id == tables.c.id)
    connection.execute(
        update(tables).where(due, ended | tables.c.next.is_not(None)).values(due_at=None)
    )
    return list(connection.scalars(select(tables.c.id).where(due).limit(most)))


def notify(connection: Connection, sender: str, table_ids: Iterable[str]) -> None:
    """Prompt other processes to read these tables again, once this transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": [f"{sender} {table_id}" for table_id in table_ids]})
