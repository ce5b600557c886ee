"""Reads and writes tables, off the event loop. When a write returns, it is on disk."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar
from weakref import WeakSet

from msgspec.structs import replace
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from mindtable.server.errors import RefusedError
from mindtable.server.model.results import Outcome
from mindtable.server.model.stints import StoredStint
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import Receipt
from mindtable.server.storage import database, queries, results
from mindtable.server.storage.queries import ConflictError, Stored

WAIT_SECONDS = 7.0
REFUSE_SECONDS = 1.0
LOG_EVERY_SECONDS = 10.0
# A commit costs more CPU than a move. Once moves are queuing, a short wait lets more share one.
GATHER_SECONDS = 0.004

T = TypeVar("T")
Pending = tuple[dict[str, Any], asyncio.Future[None]]

log = logging.getLogger(__name__)


class _Attempt:
    """A transaction in a thread, which the event loop can break off."""

    def __init__(self) -> None:
        self.given_up = False
        self._connection: Connection | None = None
        self._lock = threading.Lock()

    @contextmanager
    def using(self, connection: Connection) -> Iterator[None]:
        self._connection = connection
        try:
            yield
        finally:
            with self._lock:  # from here on it may be another's
                self._connection = None

    def give_up(self) -> None:
        with self._lock:
            self.given_up = True
            if self._connection and not self._connection.invalidated:
                database.hang_up(self._connection)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        """Whether other processes may serve the same tables."""
        self.sender = secrets.token_hex(8)
        self.failures = 0
        self.moves_stored = 0
        threads = database.POSTGRESQL_CONNECTIONS if self.shared else 1
        self._threads = ThreadPoolExecutor(threads, "store")
        self._attempts: WeakSet[_Attempt] = WeakSet()
        self._pending: list[Pending] = []
        self._flushing: asyncio.Task[None] | None = None
        self._quiet_until = self._silent_until = 0.0

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        for attempt in self._attempts:  # whose callers were cancelled, and so time none of them
            attempt.give_up()
        self._threads.shutdown(wait=not self._silent_until)
        self.engine.dispose()

    async def check(self) -> None:
        """Refuses unless the database takes writes."""
        await self.transact(database.try_writing)

    async def scrub(self) -> None:
        """So that what was just erased stays in no file."""
        await asyncio.get_running_loop().run_in_executor(self._threads, database.scrub, self.engine)

    async def load(self, table_id: str, revision: int = 0, seq: int = 0) -> Stored | None:
        """What is newer than that revision and move; None if there is no such table."""
        return await self.transact(lambda c: queries.load(c, table_id, revision, seq))

    async def save(
        self,
        *tables: Table,
        receipt: Receipt | None = None,
        moves: Sequence[object] = (),
        stints: Sequence[StoredStint] = (),
        outcome: Outcome | None = None,
    ) -> Table:
        """Store each as its next revision, all or none. Returns the first as stored.

        `moves` and `stints` are those that the last, a new table, starts with.
        """
        made = {"table_id": tables[-1].id, "made_at": time.time()}
        begun = {it.stint.move: it for it in stints}
        rows = [
            made | {"number": number, "move": move, "stint": begun.get(number)}
            for number, move in enumerate(moves, 1)
        ]

        def work(connection: Connection) -> Table:
            if outcome and outcome.concerns_people:
                queries.lock_people(connection)
            picks = queries.faces_of(connection, {it.player for it in tables[-1].people.values()})
            saved = [replace(it.dressed(picks), revision=it.revision + 1) for it in tables]
            for table in saved:
                queries.save(connection, table)
            if rows:
                queries.append(connection, rows)
            if outcome:
                results.keep(connection, outcome)
            if receipt:
                queries.add_receipt(connection, receipt)
            queries.notify(connection, self.sender, [saved[0].id])
            return saved[0]

        return await self.transact(work)

    async def receipt(self, key_hash: str | None) -> Receipt | None:
        if key_hash is None:
            return None
        return await self.transact(lambda connection: queries.find_receipt(connection, key_hash))

    def append(
        self,
        table: Table,
        number: int,
        move: object,
        at: float,
        stint: StoredStint | None = None,
        outcome: Outcome | None = None,
    ) -> Awaitable[None]:
        """Store a move. Moves that arrive during one commit share the next, and its disk wait."""
        row = {"table_id": table.id, "number": number, "move": move, "made_at": at, "stint": stint}
        if outcome or (stint and stint.player):
            return self._append_alone(table, row, outcome)
        stored = asyncio.get_running_loop().create_future()
        self._pending.append((row, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return stored

    async def _append_alone(
        self, table: Table, row: dict[str, Any], outcome: Outcome | None
    ) -> None:
        """It holds names, so none of them must have been erased since the table was read."""

        def work(connection: Connection) -> None:
            if outcome and outcome.concerns_people:
                queries.lock_people(connection)
            queries.require_revision(connection, table.id, table.revision)
            queries.append(connection, [row])
            if outcome:
                results.keep(connection, outcome)
            queries.notify(connection, self.sender, [table.id])

        await self.transact(work)
        self.moves_stored += 1

    async def _flush(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            await self._commit(batch)
            if self._pending:
                await asyncio.sleep(GATHER_SECONDS)
        self._flushing = None

    async def _commit(self, batch: list[Pending]) -> None:
        # In one order everywhere, so that two processes' batches cannot deadlock.
        rows = sorted((row for row, _ in batch), key=lambda row: row["table_id"])

        def work(connection: Connection) -> None:
            queries.append(connection, rows)
            queries.notify(connection, self.sender, (row["table_id"] for row in rows))

        failure = None
        try:
            await self.transact(work)
            self.moves_stored += len(rows)
        except Exception as error:
            if isinstance(error, ConflictError) and len(batch) > 1:
                for one in batch:  # only the move that lost its race may fail
                    await self._commit([one])
                return
            failure = error
        for _, stored in batch:
            if stored.done():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)

    async def transact(self, work: Callable[[Connection], T], on: Executor | None = None) -> T:
        """If it is refused, it may have been committed all the same."""
        loop, attempt = asyncio.get_running_loop(), _Attempt()
        if loop.time() < self._silent_until:
            raise self._failed("it does not answer")
        self._attempts.add(attempt)
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                return await loop.run_in_executor(on or self._threads, self._run, work, attempt)
        except TimeoutError:
            attempt.give_up()
            # Or each request that waits for a table's lock would then wait as long again.
            self._silent_until = loop.time() + REFUSE_SECONDS
            raise self._failed(f"no answer came in {WAIT_SECONDS:g} s") from None
        except IntegrityError:
            raise ConflictError from None
        except DBAPIError as error:
            if database.is_read_only(error):
                database.start_afresh(self.engine)
            raise self._failed(database.cause(error), database.is_disk_full(error)) from None

    def _failed(self, cause: str, full: bool = False) -> RefusedError:
        self.failures += 1
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + LOG_EVERY_SECONDS
            log.error("The database failed: %s", cause)
        trouble = "The server's disk is full" if full else "The server cannot use its database"
        detail = f"{trouble}, so that was not accepted. Try again shortly: the game will wait."
        return RefusedError(503, "storage_failed", detail, {"Retry-After": "2"})

    def _run(self, work: Callable[[Connection], T], attempt: _Attempt) -> T:
        with self.engine.connect() as connection, attempt.using(connection):
            try:
                result = work(connection)
            except DBAPIError as error:
                if attempt.given_up or not error.connection_invalidated:
                    raise
                # A pooled connection outlived the database's restart. Nothing was committed.
                connection.rollback()
                result = work(connection)
            if not attempt.given_up:
                connection.commit()
            return result
