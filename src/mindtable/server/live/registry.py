"""The tables in memory. They are loaded on demand, and let go when idle."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from mindtable.server.config import Config
from mindtable.server.errors import RefusedError, no_table
from mindtable.server.limits import Limiter
from mindtable.server.live import backlog
from mindtable.server.live.leases import Cluster
from mindtable.server.live.scheduler import Scheduler
from mindtable.server.live.sign_ins import SignIns
from mindtable.server.live.table import LiveTable
from mindtable.server.model.stints import StoredStint
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Ticket, is_id
from mindtable.server.storage import queries, retiring
from mindtable.server.storage.queries import ConflictError, Stored
from mindtable.server.storage.replay_queries import delete_old_uploads
from mindtable.server.storage.store import Store
from mindtable.server.workers.bots import BotPool
from mindtable.server.workers.pools import Pools
from mindtable.server.workers.studio import Studio

IDLE_SECONDS = 60.0
FINISHED_IDLE_SECONDS = 5.0
SWEEP_SECONDS = 1.0
DELETE_EVERY_SECONDS = 3600.0
DELETE_AT_ONCE = 50
MOVES_AT_ONCE = 200


class Registry:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.limiter = Limiter(config.rates)
        self.tables: dict[str, LiveTable] = {}
        self.schedulers: dict[str, Scheduler] = {}
        self.sign_ins = SignIns(store)
        self.pools = Pools()
        self.bot_pool = BotPool(self.pools, config)
        self.studio = Studio(self.pools, config.rates)
        self._cluster = Cluster(store, self.tables) if store.shared else None
        if config.compile_ahead:
            self.pools.compile_if_new()
        chores = [self._keep_tidy(), backlog.work_through(store, self._read)]
        if self._cluster:
            chores += self._cluster.run(), self.sign_ins.keep_checking()
        if config.delete_after_days:
            chores.append(self._delete_old(config.delete_after_days * 86400))
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def close(self) -> None:
        for scheduler in self.schedulers.values():
            scheduler.dismiss()
        for chore in self._chores:
            chore.cancel()
        self.pools.close()
        await self.bot_pool.close()
        await asyncio.wait(self._chores)
        if self._cluster:
            await self._cluster.close()
        await self.store.close()

    async def open(self, table_id: str) -> LiveTable:
        """A table by its id, with all that any process has stored."""
        if live := self.tables.get(table_id):
            live.presence.see(None)
            if self._cluster:
                await live.catch_up()
            return live
        live = await self._read(table_id)
        if table_id in self.tables:  # another request loaded it meanwhile
            return await self.open(table_id)
        self._keep(live)
        if live.table.sealed and not live.over:  # only a replay tells whether an old game ended
            await live.change(lambda table: replace(table, sealed=False))
        return live

    async def latest(self, table_id: str) -> LiveTable:
        """Where a table's company is now."""
        live = await self.open(table_id)
        while live.table.next:
            live = await self.open(live.table.next)
        return live

    async def _read(self, table_id: str) -> LiveTable:
        stored = await self.store.load(table_id) if is_id(table_id) else None
        if stored is None or stored.table is None:
            raise no_table()
        live = LiveTable(self.store, stored.table)
        live.learn(stored._replace(moves=stored.moves[:MOVES_AT_ONCE]))
        for start in range(MOVES_AT_ONCE, len(stored.moves), MOVES_AT_ONCE):
            await asyncio.sleep(0.001)  # a long game must not keep the other tables waiting
            live.learn(Stored(None, stored.moves[start : start + MOVES_AT_ONCE], stored.moved_at))
        return live

    def _keep(self, live: LiveTable) -> LiveTable:
        table_id, cluster = live.table.id, self._cluster
        leased = partial(cluster.holds, table_id) if cluster else lambda: True
        scheduler = Scheduler(live, self.bot_pool, self.config.bot_delay, leased)
        self.tables[table_id], self.schedulers[table_id] = live, scheduler
        live.watchers.add(scheduler.wake)
        if cluster:
            live.watchers.add(partial(cluster.changed, table_id))
        live.announce()
        return live

    async def add(
        self,
        table: Table,
        ticket: Ticket,
        moves: Sequence[object] = (),
        stints: Sequence[StoredStint] = (),
    ) -> tuple[LiveTable, str]:
        """Store a new table, with any moves already made.

        Returns it with the ticket's token; or the first ones, if the request is a repeat.
        """
        token = ticket.token
        try:
            saved = await self.store.save(
                table, receipt=ticket.receipt(table.id), moves=moves, stints=stints
            )
            if saved.opening:
                live = await self.open(table.id)
            else:
                live = self.tables.get(table.id) or self._keep(LiveTable(self.store, saved))
        except ConflictError:
            receipt = await self.store.receipt(ticket.key_hash)
            if receipt is None:
                raise
            live, token = await self.open(receipt.table_id), ticket.redeem(receipt)
        return live, token

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.limiter.tidy()
            self._let_idle_tables_go()

    def _let_idle_tables_go(self) -> None:
        for table_id, live in list(self.tables.items()):
            live.presence.expire()
            stay = FINISHED_IDLE_SECONDS if live.over else IDLE_SECONDS
            idle = live.presence.idle_seconds() > stay
            if idle and not (live.in_play and self.schedulers[table_id].busy):
                self.let_go(table_id)

    def let_go(self, table_id: str) -> None:
        if table_id in self.tables:
            self.schedulers.pop(table_id).dismiss()
            self.tables.pop(table_id).watchers.clear()

    async def _delete_old(self, seconds: float) -> None:
        while True:
            before = time.time() - seconds
            work = partial(queries.delete_untouched, before=before, most=DELETE_AT_ONCE)
            with suppress(RefusedError):
                # In small steps, between others' moves.
                while await self.store.transact(partial(work, spare=list(self.tables))):
                    pass
                for others in (delete_old_uploads, retiring.delete_unseen):
                    while await self.store.transact(
                        partial(others, before=before, most=DELETE_AT_ONCE)
                    ):
                        pass
            await asyncio.sleep(DELETE_EVERY_SECONDS)
