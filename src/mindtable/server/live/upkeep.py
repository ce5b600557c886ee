"""Work that spans many tables: seeing a player out, and clearing up what was left unfinished."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from mindtable.server.errors import RefusedError
from mindtable.server.limits import LOOSE_PICTURE_SECONDS
from mindtable.server.live.registry import Registry
from mindtable.server.live.table import LiveTable
from mindtable.server.model import endings
from mindtable.server.model.stakes import FINISH_SECONDS
from mindtable.server.model.table import Table
from mindtable.server.storage import pictures, players, queries, retiring
from mindtable.server.storage.queries import ConflictError

EVERY_SECONDS = 3600.0
TABLES_AT_ONCE = 50
MOST_OVERDUE = 1000

Edit = Callable[[LiveTable, Table], Table]


async def keep_up(registry: Registry) -> None:
    while True:
        with suppress(RefusedError):
            for player in await registry.store.transact(retiring.retired):
                await see_out(registry, player)
            await end_overdue(registry)
            await delete_loose_pictures(registry)
        await asyncio.sleep(EVERY_SECONDS)


async def see_out(registry: Registry, player: str) -> None:
    """Rewrite the tables of a player who has been retired."""
    store = registry.store
    await registry.sign_ins.recheck()
    while await store.transact(lambda c: pictures.delete_theirs(c, player)):
        pass
    while table_ids := await store.transact(lambda c: players.visited(c, player, TABLES_AT_ONCE)):
        for table_id in table_ids:
            with suppress(ConflictError):  # it comes up again
                work = partial(retiring.rewrite_table, player=player, table_id=table_id)
                if await store.transact(work):
                    registry.let_go(table_id)
                else:
                    await catch_up(registry, table_id)
    await store.transact(lambda c: retiring.finish(c, player))


async def catch_up(registry: Registry, table_id: str) -> None:
    """After its rows were written directly."""
    if live := registry.tables.get(table_id):
        await live.catch_up()


async def edit_current_tables(registry: Registry, player: str, edit: Edit) -> None:
    """Their lobbies, games under way and evenings, but for any that refuse."""
    work = partial(players.current_tables, player=player, most=None)
    running, evenings = await registry.store.transact(work)
    for table_id in {*running, *evenings}:
        await _try(registry, table_id, edit)


async def end_overdue(registry: Registry) -> None:
    def edit(live: LiveTable, table: Table) -> Table:
        if not live.in_play:
            return replace(table, due_at=None)
        if (due_at := live.moved_at + FINISH_SECONDS) > time.time():
            return replace(table, due_at=due_at)
        return endings.lapse(replace(table, due_at=None), live.moved)

    for table_id in await registry.store.transact(lambda c: queries.overdue(c, MOST_OVERDUE)):
        await _try(registry, table_id, edit)


async def delete_loose_pictures(registry: Registry) -> None:
    before = time.time() - LOOSE_PICTURE_SECONDS
    while await registry.store.transact(lambda c: pictures.delete_loose(c, before)):
        pass


async def _try(registry: Registry, table_id: str, edit: Edit) -> None:
    try:
        live = await registry.open(table_id)
        await live.change(partial(edit, live))
    except RefusedError as refusal:
        if refusal.status == 503:
            raise
