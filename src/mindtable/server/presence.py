"""Who is at a table now, and who wants to hear when it changes."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

PRESENT_SECONDS = 8.0


class Presence:
    """A person is present while they have a socket open, and for a while after any request."""

    def __init__(self) -> None:
        self.present: frozenset[str] = frozenset()
        self._last_seen: dict[str, float] = {}
        self._last_used = time.monotonic()
        self._watchers: dict[asyncio.Event, str | None] = {}

    def see(self, token_hash: str | None) -> None:
        self._last_used = time.monotonic()
        if token_hash:
            self._last_seen[token_hash] = self._last_used
            if token_hash not in self.present:
                self.refresh()

    def refresh(self) -> None:
        cutoff = time.monotonic() - PRESENT_SECONDS
        self._last_seen = {who: when for who, when in self._last_seen.items() if when > cutoff}
        present = frozenset(filter(None, (*self._last_seen, *self._watchers.values())))
        if present != self.present:
            self.present = present
            self.announce()

    def idle_seconds(self) -> float:
        return 0.0 if self._watchers else time.monotonic() - self._last_used

    def announce(self) -> None:
        for changed in self._watchers:
            changed.set()

    @contextmanager
    def watch(self, token_hash: str | None) -> Iterator[asyncio.Event]:
        """An event that is set at every change. A slow watcher builds up no backlog."""
        changed = asyncio.Event()
        self._watchers[changed] = token_hash
        self.see(token_hash)
        try:
            yield changed
        finally:
            del self._watchers[changed]
            self.see(token_hash)
