"""Finds the results of games that ended before results were kept, a little at a time."""

import asyncio
from collections.abc import Awaitable, Callable

from sqlalchemy import Connection, delete, select

from mindtable.server.errors import RefusedError
from mindtable.server.live.table import LiveTable
from mindtable.server.model.results import outcome, too_early
from mindtable.server.storage import queries, results
from mindtable.server.storage.schema import backlog
from mindtable.server.storage.schema import results as kept
from mindtable.server.storage.store import Store

AT_ONCE = 25
REST_SECONDS = 0.002
RETRY_SECONDS = 5.0


async def work_through(store: Store, read: Callable[[str], Awaitable[LiveTable]]) -> None:
    query = select(backlog.c.table_id).limit(AT_ONCE)
    while True:
        try:
            if not (table_ids := await store.transact(lambda c: c.scalars(query).all())):
                return
            found = []
            for table_id in table_ids:
                try:
                    found.append(await read(table_id))
                except RefusedError as refusal:
                    if refusal.code not in ("damaged", "no_table"):
                        raise
                await asyncio.sleep(REST_SECONDS)
            await settle(store, found, *table_ids)
        except RefusedError:
            await asyncio.sleep(RETRY_SECONDS)


async def settle(store: Store, tables: list[LiveTable], *table_ids: str) -> None:
    """Take those ids off the backlog, keeping the results of any of `tables` that are over."""
    outcomes = [
        too_early(outcome(live.table, live.game, live.moved_at or live.table.clock_from))
        for live in tables
        if live.game and live.over
    ]

    def work(connection: Connection) -> None:
        queries.lock_people(connection)
        taken = delete(backlog).where(backlog.c.table_id.in_(table_ids)).returning(backlog)
        due = set(connection.scalars(taken))
        due -= set(connection.scalars(select(kept.c.table_id).where(kept.c.table_id.in_(due))))
        for found in outcomes:
            if found.table in due:
                results.keep(connection, found)

    await store.transact(work)
