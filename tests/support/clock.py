"""Time that passes only when a test says so."""

import asyncio
import sys
import time


class Clock:
    """Stands in for `time` in the server's modules. For a server of the test's own."""

    def __init__(self, monkeypatch, site):
        self.site = site
        self._time, self._monotonic = time.time(), time.monotonic()
        for name, module in list(sys.modules.items()):
            if name.startswith("mindtable.server.") and getattr(module, "time", None) is time:
                monkeypatch.setattr(module, "time", self)

    def time(self):
        return self._time

    def monotonic(self):
        return self._monotonic

    def advance(self, seconds):
        """Returns once the server has done all that has fallen due."""
        self.site.run(self._advance(seconds))

    async def _advance(self, seconds):
        await self._settle()
        self._time += seconds
        self._monotonic += seconds
        await self._settle()

    async def _settle(self):
        registry = self.site.app.state.registry
        for table, scheduler in list(registry.schedulers.items()):
            if live := registry.tables.get(table):  # an idle one may be let go meanwhile
                live.presence.expire()
            while True:
                scheduler.wake()
                await asyncio.sleep(0.002)  # a duty that is due starts sooner
                if scheduler._task is None and not self._is_due(scheduler):
                    break

    def _is_due(self, scheduler):
        duty = scheduler._next_duty()
        return duty is not None and duty.due <= self._time
