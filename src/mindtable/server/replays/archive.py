"""The games that may be shown whole: finished tables, and uploaded records."""

import re
from collections import Counter
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

import msgspec

from mindtable.games import AnyRulebook, rulebook
from mindtable.server.errors import RefusedError
from mindtable.server.limits import hourly
from mindtable.server.live.registry import Registry
from mindtable.server.replays import frames
from mindtable.server.storage import replay_queries
from mindtable.server.workers.bots import Job, Workers

UPLOADS_AN_HOUR = 120
MAX_IN_HAND = 64
MAX_IN_HAND_AN_ADDRESS = 16

_UPLOAD_ID = re.compile(r"[a-z2-7]{16}")  # longer than any table's


@dataclass(frozen=True)
class Replay:
    id: str
    book: AnyRulebook
    length: int
    uploaded: bool


class Archive:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._uploads = hourly(
            registry.config.rates, UPLOADS_AN_HOUR, "too_many_uploads", "uploads"
        )
        self._share = (
            MAX_IN_HAND_AN_ADDRESS if registry.config.rates.tables_an_hour else MAX_IN_HAND
        )
        self._in_hand: Counter[str] = Counter()
        self._workers = Workers(compiled=False)

    def close(self) -> None:
        self._workers.close()

    async def find(self, replay_id: str) -> Replay:
        """The one way to a replay. It refuses a table whose game is not over."""
        if _UPLOAD_ID.fullmatch(replay_id):
            row = await self._registry.store.transact(
                lambda connection: replay_queries.find_upload(connection, replay_id)
            )
            if row is None:
                raise _no_replay()
            return Replay(replay_id, rulebook(row.game), row.length, uploaded=True)
        try:
            live = await self._registry.open(replay_id)
        except RefusedError as refusal:
            raise _no_replay() if refusal.code == "no_table" else refusal from None
        live.finished_game()
        return Replay(replay_id, live.book, live.seq, uploaded=False)

    async def record(self, replay: Replay) -> bytes:
        if not replay.uploaded:
            live = await self._registry.open(replay.id)
            game = live.finished_game()
            return msgspec.json.encode(game.record(live.table.names[: game.players]))
        text = await self._registry.store.transact(
            lambda connection: replay_queries.read_upload(connection, replay.id)
        )
        if text is None:
            raise _no_replay()
        return text.encode()

    async def upload(self, data: bytes, address: str) -> str:
        """Keep a record if it is legal. The same game always gets the same id, and so review."""
        self._uploads.forget_full()
        self._uploads.spend(address)
        checked = msgspec.json.decode(
            await self.work(address, frames.check, data), type=frames.Checked
        )
        await self._registry.store.transact(
            lambda connection: replay_queries.keep_upload(connection, checked)
        )
        return checked.id

    async def work(self, address: str, job: Job, *arguments: object) -> bytes:
        """Run one of `reel`'s functions, away from the tables."""
        if self._in_hand.total() >= MAX_IN_HAND or self._in_hand[address] >= self._share:
            raise _busy()
        self._in_hand[address] += 1
        try:
            return await self._workers.run(job, *arguments)
        except BrokenProcessPool:
            raise _busy() from None
        finally:
            self._in_hand -= Counter([address])


def _no_replay() -> RefusedError:
    return RefusedError(404, "no_replay", "There is no game to replay at this link.")


def _busy() -> RefusedError:
    detail = "The server is busy with other replays. Try again shortly."
    return RefusedError(503, "replays_busy", detail, {"Retry-After": "2"})
