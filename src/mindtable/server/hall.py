"""The tables in memory. They are loaded on demand, and let go when idle."""

import asyncio

from mindtable.games import rulebook
from mindtable.server.errors import RefusedError
from mindtable.server.live import LiveTable
from mindtable.server.messages import NewTable
from mindtable.server.store import ConflictError, Store
from mindtable.server.table import Table
from mindtable.server.tokens import TABLE_ID_LENGTH, Ticket, digest, new_table_id

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 2.0


class Hall:
    def __init__(self, store: Store, bot_delay: float) -> None:
        self._store = store
        self._bot_delay = bot_delay
        self._live: dict[str, LiveTable] = {}

    async def open(self, table_id: str) -> LiveTable:
        """A table by its id. Loading one sets its bots going again."""
        if table_id not in self._live:
            stored = await self._store.load(table_id) if len(table_id) == TABLE_ID_LENGTH else None
            if stored is None:
                raise RefusedError(404, "no_table", "There is no table at this link.")
            if table_id not in self._live:  # another request may have loaded it meanwhile
                self._live[table_id] = LiveTable(self._store, self._bot_delay, *stored)
        live = self._live[table_id]
        live.presence.see(None)
        return live

    async def create(self, wish: NewTable, ticket: Ticket) -> tuple[LiveTable, str]:
        """A new table and its host's token; the same ones if the request is a repeat."""
        book = rulebook(wish.game)
        table = (
            Table(id=new_table_id(), game=book.name, rules={}, memory="log", seats=())
            .with_settings(wish.players, wish.rules, wish.memory)
            .with_person(wish.name, digest(ticket.token))
        )
        try:
            await self._store.save(table, ticket.receipt(table.id))
        except ConflictError:
            receipt = await self._store.receipt(ticket.key_hash)
            if receipt is None:
                raise
            return await self.open(receipt.table_id), ticket.redeem(receipt)
        return await self.open(table.id), ticket.token

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            for table_id, live in list(self._live.items()):
                live.presence.refresh()
                if live.presence.idle_seconds() > IDLE_SECONDS and not live.bots.busy:
                    del self._live[table_id]

    async def close(self) -> None:
        await asyncio.gather(*(live.bots.stop() for live in self._live.values()))
