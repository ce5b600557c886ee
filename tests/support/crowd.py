"""Many devices at one server, which restarts, and whose time passes only when they say so."""

import asyncio
import json
import time
from collections import namedtuple
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from types import SimpleNamespace

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from mindtable.server.storage import database
from mindtable.server.storage.schema import metadata
from tests.support.clock import Clock
from tests.support.serving import threaded_server

FACTS = {
    "players": "SELECT id, name, retired FROM players",
    "devices": "SELECT secret_hash, player FROM devices",
    "ratings": "SELECT * FROM ratings",
    "placings": "SELECT p.*, game FROM placings p JOIN results USING (table_id) ORDER BY ended_at",
    "clubs": "SELECT * FROM clubs ORDER BY created_at",
    "places": "SELECT * FROM places ORDER BY joined_at, name",
    "claims": "SELECT * FROM claims ORDER BY asked_at",
    "scores": "SELECT s.*, club FROM scores s JOIN places ON id = place",
    "seats": "SELECT table_id, seat, name, player, host, CAST(earlier AS text) AS earlier"
    " FROM seats WHERE bot IS NULL AND NOT went_home ORDER BY seat",
    "tables": "SELECT id, replay, next, players, opening IS NOT NULL AS dealt, how,"
    " CAST(waiting AS text) AS waiting FROM tables LEFT JOIN results ON table_id = id"
    " ORDER BY created_at",
}


@dataclass(eq=False)
class Device:
    cookie: str | None = None
    player: str | None = None
    signed_out: bool = False


class Socket:
    def __init__(self, port, device, table):
        self.device, self.player, self.table = device, device.player, table
        self.state, self.ended = {}, None
        url, cookie = f"ws://127.0.0.1:{port}/api/tables/{table}/live", {"Cookie": device.cookie}
        self._stack = ExitStack()
        self._line = self._stack.enter_context(
            connect(url, proxy=None, max_queue=None, additional_headers=cookie, compression=None)
        )
        self._line.send("{}")

    def news(self):
        """All that it has been sent. The refusal of an empty message comes after that."""
        heard = [] if self.state else [json.loads(self._line.recv(60))]
        with suppress(ConnectionClosed):
            self._line.send("{}")
        while not heard or heard[-1]["type"] not in ("refused", "error"):
            heard.append(json.loads(self._line.recv(60)))
        if heard[-1]["type"] == "error":
            self.ended = heard[-1]["code"]
        return heard[:-1]

    def close(self):
        self._stack.close()


class _BriskClock(Clock):
    """It waits only for the tables that have something to do."""

    async def _advance(self, seconds):
        self._time += seconds
        self._monotonic += seconds
        await self._settle()

    async def _settle(self):
        registry = self.site.app.state.registry
        for table, scheduler in list(registry.schedulers.items()):
            if live := registry.tables.get(table):
                live.presence.expire()
            while True:
                scheduler.wake()
                unleased = table in registry.tables and not scheduler._leased()
                if not (unleased or scheduler._task or self._is_due(scheduler)):
                    break
                await asyncio.sleep(0.001)


class Server:
    def __init__(self, where, monkeypatch):
        self._where, self._running = where, ExitStack()
        self.sockets, self.clock = [], _BriskClock(monkeypatch, None)
        monkeypatch.setattr("mindtable.server.live.leases.time", time)  # as the database's does
        self._rows = {}

    def __enter__(self):
        self._start()
        self._engine = database.writer(database.locate(self._where))
        self._reader = self._engine.raw_connection()
        return self

    def __exit__(self, *_):
        self._reader.close()
        self._engine.dispose()
        self._stop()

    def _start(self):
        self.site = self.clock.site = self._running.enter_context(threaded_server(self._where))
        # A client of the standard library costs a fifth of what `httpx` does.
        line = HTTPConnection("127.0.0.1", self.site.port, timeout=60)
        self._http = self._running.enter_context(closing(line))

    def _stop(self):
        while self.sockets:
            self.sockets.pop().close()
        self._running.close()

    def restart(self):
        self._stop()
        self._start()

    def send(self, device, path, body):
        """With no `body`, a GET. Returns the status, the text and any new cookie."""
        headers = {"Mindtable-Page": "/"} | ({"Cookie": device.cookie} if device.cookie else {})
        data = None if body is None else json.dumps(body).encode()
        self._http.request("POST" if data else "GET", f"/api/{path}", data, headers)
        reply = self._http.getresponse()
        cookie = reply.getheader("Set-Cookie", "").partition(";")[0]
        return reply.status, reply.read().decode(), cookie

    def game(self, table):
        async def copy():
            live = await self.site.app.state.registry.open(table)
            return live.seq, live.book.copy(live.game)

        return self.site.run(copy())

    def facts(self):
        return SimpleNamespace(**self._read(FACTS))

    def everything(self):
        return self._read({name: f"SELECT * FROM {name}" for name in metadata.tables})

    def _read(self, queries):
        """All as of one moment."""
        cursor, found = self._reader.cursor(), {}
        shared = self._engine.dialect.name == "postgresql"
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if shared else "BEGIN")
        for name, query in queries.items():
            cursor.execute(query)
            if query not in self._rows:
                self._rows[query] = namedtuple(name, [it[0] for it in cursor.description])
            found[name] = [*map(self._rows[query]._make, cursor.fetchall())]
        self._reader.rollback()
        return found
