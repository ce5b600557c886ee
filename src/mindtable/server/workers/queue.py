"""Who may wait for a pool: only so many jobs in all, and so many from one address."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mindtable.server.config import Rates
from mindtable.server.errors import RefusedError
from mindtable.server.workers.worker import WorkerError


class Room(NamedTuple):
    size: int
    share: int
    """For one address. It is lifted with the limit on tables."""
    code: str
    detail: str
    retry_seconds: int


class Queue:
    def __init__(self, room: Room, rates: Rates) -> None:
        self._room = room
        self._share = room.share if rates.tables_an_hour else room.size
        self._places: Counter[str] = Counter()

    def __len__(self) -> int:
        return self._places.total()

    @contextmanager
    def place(self, address: str) -> Iterator[None]:
        """Refuses with a 503 if there is no room, or if the pool gives no answer."""
        if len(self) >= self._room.size or self._places[address] >= self._share:
            raise self._busy()
        self._places[address] += 1
        try:
            yield
        except WorkerError:
            raise self._busy() from None
        finally:
            self._places -= Counter([address])

    def _busy(self) -> RefusedError:
        room = self._room
        return RefusedError(503, room.code, room.detail, {"Retry-After": str(room.retry_seconds)})
