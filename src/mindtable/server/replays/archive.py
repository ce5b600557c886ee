"""The games that may be shown whole: finished tables, and uploaded records."""

import re
from dataclasses import dataclass

import msgspec
from msgspec.structs import astuple

from mindtable.games import AnyRulebook, rulebook
from mindtable.server.errors import RefusedError, damaged
from mindtable.server.live.registry import Registry
from mindtable.server.model.tokens import REPLAY_ID_LENGTH, is_id
from mindtable.server.replays import frames
from mindtable.server.storage import replay_queries
from mindtable.server.storage.queries import table_of_replay
from mindtable.server.workers.pool import Job
from mindtable.server.workers.queue import Queue, Room

ROOM = Room(64, 16, "replays_busy", "The server is busy with other replays. Try again shortly.", 2)

_UPLOAD_ID = re.compile(r"[a-z2-7]{16}")  # longer than any table's


@dataclass(frozen=True)
class Replay:
    id: str
    """Its table's or its upload's, which stays within the server."""
    link: str
    book: AnyRulebook
    length: int
    uploaded: bool
    faces: list[str]
    """Those at its table, if it has one."""


class Archive:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._queue = Queue(ROOM, registry.config.rates)
        self._pool = registry.pools.quick

    async def find(self, replay_id: str) -> Replay:
        """The one way to a replay. It refuses a table whose game is not over."""
        if _UPLOAD_ID.fullmatch(replay_id):
            row = await self._registry.store.transact(
                lambda connection: replay_queries.find_upload(connection, replay_id)
            )
            if row is None:
                raise _no_replay()
            return Replay(replay_id, replay_id, rulebook(row.game), row.length, True, [])
        table_id, store = replay_id, self._registry.store
        if len(replay_id) == REPLAY_ID_LENGTH and is_id(replay_id):
            table_id = await store.transact(lambda c: table_of_replay(c, replay_id))
        try:
            live = await self._registry.open(table_id)
        except RefusedError as refusal:
            raise _no_replay() if refusal.code == "no_table" else refusal from None
        live.finished_game()
        return Replay(table_id, live.table.replay, live.book, live.seq, False, live.table.faces)

    async def rewrites(self, replay: Replay) -> int | None:
        return None if replay.uploaded else (await self._registry.open(replay.id)).table.rewrites

    async def record(self, replay: Replay) -> bytes:
        if not replay.uploaded:
            return msgspec.json.encode((await self._registry.open(replay.id)).record())
        text = await self._registry.store.transact(
            lambda connection: replay_queries.read_upload(connection, replay.id)
        )
        if text is None:
            raise _no_replay()
        if not replay_queries.is_json(text):
            raise damaged()
        return text.encode()

    async def upload(self, data: bytes, address: str) -> str:
        """Keep a record if it is legal. The same game always gets the same id, and so review."""
        self._registry.limiter.uploads.spend(address)
        found = await self.run(address, frames.check, data)
        checked = msgspec.json.decode(found, type=frames.Upload)
        await self._registry.store.transact(
            lambda connection: replay_queries.keep_upload(connection, *astuple(checked))
        )
        return checked.id

    async def work(self, address: str, job: Job, replay: Replay, *arguments: object) -> bytes:
        """Run one of the functions of `frames` on a game's record, away from the tables."""
        return await self.run(address, job, await self.record(replay), *arguments)

    async def run(self, address: str, job: Job, *arguments: object) -> bytes:
        with self._queue.place(address):
            return await self._pool.run(address, job, *arguments)


def _no_replay() -> RefusedError:
    return RefusedError(404, "no_replay", "There is no game to replay at this link.")
