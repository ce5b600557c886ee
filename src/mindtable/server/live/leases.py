"""How processes that share a PostgreSQL database keep up with each other.

Each renews a row in `processes` every second. Its leases and its lists of who is present count
only while that row lasts, so they lapse whether it dies or freezes. A NOTIFY is only a prompt to
look sooner: the same look is taken every second anyway.
"""

import asyncio
import secrets
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, text

from mindtable.server.errors import RefusedError
from mindtable.server.live.table import LiveTable
from mindtable.server.storage import queries
from mindtable.server.storage.database import timeouts
from mindtable.server.storage.store import Store

ROUND_SECONDS = 1.0
LEASE_SECONDS = 5.0

_NOW = "extract(epoch FROM clock_timestamp())"  # the database's clock, the one that all share
_ALIVE = f"(SELECT id FROM processes WHERE expires_at > {_NOW})"
_ENROL = text(f"INSERT INTO processes VALUES (:me, {_NOW} + :lease)")
_RENEW = text(
    f"UPDATE processes SET expires_at = {_NOW} + :lease WHERE id = :me AND expires_at > {_NOW}"
)
_RESIGN = text("DELETE FROM processes WHERE id = :me")
_BURY = [
    text(
        f"DELETE FROM {name} WHERE ctid IN "
        f"(SELECT ctid FROM {name} WHERE {column} NOT IN {_ALIVE} FOR UPDATE SKIP LOCKED)"
    )
    for name, column in (("leases", "process"), ("attendance", "process"), ("processes", "id"))
]
_RELEASE = [
    text(f"DELETE FROM {name} WHERE process = :me AND table_id = ANY(:gone)")
    for name in ("leases", "attendance")
]
_ATTEND = text("""
    INSERT INTO attendance VALUES (:table, :me, to_json(CAST(:present AS text[])))
    ON CONFLICT (table_id, process) DO UPDATE SET present = excluded.present""")
_CLAIM = text(f"""
    INSERT INTO leases SELECT id, :me FROM unnest(CAST(:ids AS text[])) AS id
    WHERE NOT EXISTS (SELECT FROM leases WHERE table_id = id AND process IN {_ALIVE}) ORDER BY id
    ON CONFLICT (table_id) DO UPDATE SET process = :me WHERE leases.process NOT IN {_ALIVE}""")
_LOOK = text(f"""
    SELECT id, revision,
        (SELECT coalesce(max(number), 0) FROM moves WHERE table_id = tables.id) AS seq,
        EXISTS (SELECT FROM leases WHERE table_id = tables.id AND process = :me) AS leased,
        (SELECT json_agg(present) FROM attendance
         WHERE table_id = tables.id AND process <> :me AND process IN {_ALIVE}) AS elsewhere
    FROM tables WHERE id = ANY(:ids)""")


class Cluster:
    def __init__(self, store: Store, tables: Mapping[str, LiveTable]) -> None:
        self._store = store
        self._tables = tables
        self._me = secrets.token_hex(8)
        self._valid_until = 0.0
        self._leased: set[str] = set()
        self._published: dict[str, frozenset[str]] = {}
        self._prompted: set[str] = set()
        self._prompt = asyncio.Event()
        self._reading: set[asyncio.Task[None]] = set()
        self._stopped = threading.Event()
        # Its own thread, so that a queue of requests cannot make the leases lapse.
        self._thread = ThreadPoolExecutor(1, "cluster")

    def holds(self, table_id: str) -> bool:
        return table_id in self._leased and time.monotonic() < self._valid_until

    def changed(self, table_id: str) -> None:
        """Call when a table is loaded or changes, in case others should hear who is present."""
        live = self._tables.get(table_id)
        if live and self._published.get(table_id) != live.presence.here:
            self._look_soon(table_id)

    def _look_soon(self, table_id: str) -> None:
        if table_id in self._tables:
            self._prompted.add(table_id)
            self._prompt.set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=(loop,), daemon=True).start()
        while True:
            next_round = loop.time() + ROUND_SECONDS
            with suppress(RefusedError, TimeoutError):
                await self._renew()
                await self._look(set(self._tables))
                while loop.time() < next_round:
                    async with asyncio.timeout_at(next_round):
                        await self._prompt.wait()
                    self._prompt.clear()
                    prompted, self._prompted = self._prompted, set()
                    await self._look(prompted & self._tables.keys())
            await asyncio.sleep(max(0.0, next_round - loop.time()))

    async def close(self) -> None:
        """Give up every lease now, so that another process need not wait for them to lapse."""
        self._stopped.set()
        for task in self._reading:
            task.cancel()
        with suppress(RefusedError):
            await self._store.transact(lambda c: c.execute(_RESIGN, {"me": self._me}), self._thread)
        self._thread.shutdown(wait=False)

    async def _renew(self) -> None:
        began, gone = time.monotonic(), list(self._published.keys() - self._tables.keys())

        def work(connection: Connection) -> str:
            me = self._me
            if not connection.execute(_RENEW, {"me": me, "lease": LEASE_SECONDS}).rowcount:
                me = secrets.token_hex(8)  # whatever the old name held may be another's by now
                connection.execute(_ENROL, {"me": me, "lease": LEASE_SECONDS})
                for statement in _BURY:
                    connection.execute(statement)
            for statement in _RELEASE if gone else ():
                connection.execute(statement, {"me": me, "gone": gone})
            return me

        self._leased.difference_update(gone)
        me = await self._store.transact(work, self._thread)
        lapsed = time.monotonic() >= self._valid_until
        if me != self._me:
            self._me, self._leased, self._published = me, set(), {}
        for table_id in gone:
            self._published.pop(table_id, None)
        self._valid_until = began + LEASE_SECONDS - ROUND_SECONDS
        for live in self._tables.values() if lapsed else ():
            live.announce()

    async def _look(self, table_ids: set[str]) -> None:
        if not table_ids:
            return
        here = {table_id: self._tables[table_id].presence.here for table_id in table_ids}
        news = {key: who for key, who in here.items() if self._published.get(key) != who}
        me, unleased = self._me, list(table_ids - self._leased)

        def work(connection: Connection) -> list[Any]:
            if news:
                rows = [{"table": key, "me": me, "present": [*who]} for key, who in news.items()]
                connection.execute(_ATTEND, rows)
                queries.notify(connection, self._store.sender, news)
            if unleased:
                connection.execute(_CLAIM, {"me": me, "ids": unleased})
            return list(connection.execute(_LOOK, {"me": me, "ids": list(table_ids)}))

        rows = await self._store.transact(work, self._thread)
        self._published |= news
        for row in rows:
            if live := self._tables.get(row.id):
                self._heed(live, row)

    def _heed(self, live: LiveTable, row: Any) -> None:
        live.presence.hear_of(frozenset().union(*row.elsewhere or ()))
        if row.leased != (row.id in self._leased):
            self._leased ^= {row.id}
            live.announce()
        if row.revision > live.table.revision or row.seq > live.seq:
            task = asyncio.create_task(_catch_up(live))
            self._reading.add(task)
            task.add_done_callback(self._reading.discard)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        engine = self._store.engine
        driver = engine.dialect.loaded_dbapi
        _, options = engine.dialect.create_connect_args(engine.url)
        options = {**options, **timeouts(engine.url), "autocommit": True}
        while not self._stopped.is_set():
            # RuntimeError: the event loop has closed.
            with suppress(driver.Error, RuntimeError), driver.connect(**options) as connection:
                connection.execute(f"LISTEN {queries.CHANNEL}")
                while not self._stopped.is_set():
                    for notice in connection.notifies(timeout=ROUND_SECONDS):
                        sender, _, table_id = notice.payload.partition(" ")
                        if sender != self._store.sender:
                            loop.call_soon_threadsafe(self._look_soon, table_id)
            self._stopped.wait(ROUND_SECONDS)


async def _catch_up(live: LiveTable) -> None:
    with suppress(RefusedError):  # the next round tries again
        await live.catch_up()
