"""The open sockets that rest on a device's cookie or a player's key, which may stop being good."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from mindtable.server.errors import RefusedError, another_player, signed_out
from mindtable.server.storage import devices
from mindtable.server.storage.store import Store

RECHECK_SECONDS = 1.0
AT_ONCE = 5000

End = Callable[[RefusedError], None]


class SignIns:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[End, tuple[str, str]] = {}
        self.rounds = 0

    @contextmanager
    def watching(self, proof: str, player: str, end: End) -> Iterator[None]:
        self._open[end] = proof, player
        try:
            yield
        finally:
            del self._open[end]

    async def recheck(self) -> None:
        """Call once a device was signed out or passed on, or a key was replaced."""
        self.rounds += 1
        await self._check([*self._open.items()])

    async def check(self, end: End) -> None:
        """One socket's."""
        await self._check([(end, self._open[end])] if end in self._open else [])

    async def _check(self, watched: list[tuple[End, tuple[str, str]]]) -> None:
        for start in range(0, len(watched), AT_ONCE):
            some = watched[start : start + AT_ONCE]
            proofs = {proof for _, (proof, _) in some}
            holders = await self._store.transact(partial(devices.holders, proofs=proofs))
            for end, (proof, player) in some:
                if proof not in holders:
                    end(signed_out())
                elif holders[proof] != player:
                    end(another_player())

    async def keep_checking(self) -> None:
        """For what other processes do."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            with suppress(RefusedError):
                await self.recheck()
