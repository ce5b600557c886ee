"""Reads and writes tables. When a write returns, it is on disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from mindtable.server import schema
from mindtable.server.errors import RefusedError
from mindtable.server.table import Seat, Table
from mindtable.server.tokens import Receipt

RECEIPT_SECONDS = 24 * 3600

T = TypeVar("T")
log = logging.getLogger(__name__)


class ConflictError(RefusedError):
    """The database already holds a later state than the writer had seen."""

    def __init__(self) -> None:
        super().__init__(409, "stale", "The table has just changed. Look again, then retry.")


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # SQLite has one writer, and waiting on the disk must not hold up the event loop.
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def load(self, table_id: str) -> tuple[Table, list[Any]] | None:
        """A table and its moves."""
        return await self._transact(lambda connection: _load(connection, table_id))

    async def save(self, table: Table, receipt: Receipt | None = None) -> Table:
        """Store a table as its next revision, unless someone else already has."""
        saved = replace(table, revision=table.revision + 1)
        await self._transact(lambda connection: _save(connection, saved, receipt))
        return saved

    async def append(self, table_id: str, number: int, move: object) -> None:
        row = {"table_id": table_id, "number": number, "move": move, "made_at": time.time()}
        await self._transact(lambda connection: connection.execute(insert(schema.moves), row))

    async def receipt(self, key_hash: str | None) -> Receipt | None:
        if key_hash is None:
            return None
        columns = schema.receipts.c
        query = select(*(columns[name] for name in Receipt.__struct_fields__)).where(
            columns.key_hash == key_hash, columns.created_at >= time.time() - RECEIPT_SECONDS
        )
        row = await self._transact(lambda connection: connection.execute(query).first())
        return Receipt(*row) if row else None

    async def _transact(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except IntegrityError:
            raise ConflictError from None
        except DBAPIError as error:
            log.error("The database failed: %s", error.orig)
            raise RefusedError(
                503,
                "storage_failed",
                "The server cannot use its database just now, so nothing was changed. Try again.",
            ) from None


def _load(connection: Connection, table_id: str) -> tuple[Table, list[Any]] | None:
    tables, seats, moves = schema.tables, schema.seats, schema.moves
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    taken = {
        seat.seat: Seat(seat.name, seat.bot, seat.token_hash, seat.host)
        for seat in connection.execute(select(seats).where(seats.c.table_id == table_id))
    }
    table = Table(
        id=row.id,
        game=row.game,
        rules=row.rules,
        memory=row.memory,
        seats=tuple(map(taken.get, range(row.players))),
        opening=row.opening,
        skipping=row.skipping,
        revision=row.revision,
    )
    query = select(moves.c.move).where(moves.c.table_id == table_id).order_by(moves.c.number)
    return table, list(connection.scalars(query))


def _save(connection: Connection, table: Table, receipt: Receipt | None) -> None:
    tables, seats, receipts = schema.tables, schema.seats, schema.receipts
    now = time.time()
    row = asdict(table)
    row["players"] = len(row.pop("seats"))
    if table.revision == 1:
        connection.execute(insert(tables), row | {"created_at": now})
    else:
        current = (tables.c.id == table.id) & (tables.c.revision == table.revision - 1)
        if not connection.execute(update(tables).where(current), row).rowcount:
            raise ConflictError
        connection.execute(delete(seats).where(seats.c.table_id == table.id))
    connection.execute(
        insert(seats),
        [
            {"table_id": table.id, "seat": number, **asdict(seat)}
            for number, seat in enumerate(table.seats)
            if seat
        ],
    )
    if receipt:
        connection.execute(delete(receipts).where(receipts.c.created_at < now - RECEIPT_SECONDS))
        connection.execute(insert(receipts), asdict(receipt) | {"created_at": now})
