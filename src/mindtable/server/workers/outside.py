"""The operator's own bots. Each seat has its own program, or one would see several hands."""

import asyncio
import secrets
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from mindtable.arena.outside import Command, ForfeitError, Program, dismiss
from mindtable.core.errors import MindtableError

MAX_PROGRAMS = 32
HUNG_SECONDS = 60.0
IDLE_SECONDS = 300.0


class FailedError(Exception):
    """What a program did, in words that name no card. Its own output might."""


@dataclass
class _Seated:
    program: Program
    thinking: "asyncio.Future[object] | None" = None
    timer: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return bool(self.thinking and not self.thinking.done())


class OutsideBots:
    """A view is whole, so a program can be ended at any time, and another take its place."""

    def __init__(self) -> None:
        self._seated: dict[Hashable, _Seated] = {}
        """The one that was asked longest ago comes first."""
        self._threads = ThreadPoolExecutor(2 * MAX_PROGRAMS, "mindtable-outside")

    async def choose(
        self,
        seat: Hashable,
        command: Command,
        view: object,
        check: Callable[[object], object],
        patience: float,
    ) -> object:
        """A late program is left to finish, since its first move may include a long start."""
        seated = self._take(seat, command)
        loop = asyncio.get_running_loop()
        seated.timer = loop.call_later(IDLE_SECONDS, self._end, seat)
        thinking = seated.thinking = loop.run_in_executor(
            self._threads, seated.program.choose, view
        )

        def end_if_broken(answer: "asyncio.Future[object]") -> None:
            if (answer.cancelled() or answer.exception()) and self._seated.get(seat) is seated:
                self._end(seat)

        thinking.add_done_callback(end_if_broken)
        if not (await asyncio.wait([thinking], timeout=patience))[0]:
            raise FailedError("was late")
        try:
            check(move := thinking.result())
        except ForfeitError:
            raise FailedError("stopped, or printed no move") from None
        except MindtableError:
            raise FailedError("made an illegal move") from None
        return move

    def _take(self, seat: Hashable, command: Command) -> _Seated:
        if seated := self._seated.get(seat):
            if seated.busy:
                raise FailedError("was still on an earlier move")
            if seated.timer:
                seated.timer.cancel()
            self._seated[seat] = self._seated.pop(seat)
            return seated
        if len(self._seated) >= MAX_PROGRAMS:
            if not (idle := [key for key, it in self._seated.items() if not it.busy]):
                raise FailedError("found no room")
            self._end(idle[0])
        try:
            self._seated[seat] = _Seated(Program(command, secrets.randbits(32), HUNG_SECONDS))
        except MindtableError:
            raise FailedError("could not start") from None
        return self._seated[seat]

    def _end(self, seat: Hashable) -> None:
        seated = self._seated.pop(seat)
        if seated.timer:
            seated.timer.cancel()
        self._threads.submit(dismiss, [seated.program])

    async def close(self) -> None:
        for seat in list(self._seated):
            self._end(seat)
        await asyncio.to_thread(self._threads.shutdown)
