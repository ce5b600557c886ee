"""Who is at a table now."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

AFTER_REQUEST_SECONDS = 15.0
AFTER_SOCKET_SECONDS = 3.0  # long enough for a reload


class Presence:
    """A person is present while they have a socket open, or else for a while after a request."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.here: frozenset[str] = frozenset()
        """The `Caller.id` of those present through this process."""
        self.present: frozenset[str] = frozenset()
        """The same, through any process."""
        self._elsewhere: frozenset[str] = frozenset()
        self._changed = changed
        self._until: dict[str, float] = {}
        self._sockets: Counter[str | None] = Counter()
        self._last_used = time.monotonic()

    def see(self, caller: str | None) -> None:
        self._last_used = time.monotonic()
        if caller:
            self._until[caller] = self._last_used + AFTER_REQUEST_SECONDS
            if caller not in self.here:
                self.refresh()

    def hear_of(self, elsewhere: frozenset[str]) -> None:
        if elsewhere != self._elsewhere:
            self._elsewhere = elsewhere
            self.refresh()

    def expire(self) -> None:
        if self._until:
            self.refresh()

    def refresh(self) -> None:
        now, before = time.monotonic(), (self.here, self.present)
        self._until = {who: until for who, until in self._until.items() if until > now}
        self.here = frozenset(filter(None, (*self._until, *self._sockets)))
        self.present = self.here | self._elsewhere
        if (self.here, self.present) != before:
            self._changed()

    def idle_seconds(self) -> float:
        return 0.0 if self._sockets else time.monotonic() - self._last_used

    @contextmanager
    def connected(self, caller: str | None) -> Iterator[None]:
        self._sockets[caller] += 1
        self.refresh()
        try:
            yield
        finally:
            self._sockets -= Counter([caller])
            self._last_used = time.monotonic()
            if caller:
                self._until[caller] = self._last_used + AFTER_SOCKET_SECONDS
