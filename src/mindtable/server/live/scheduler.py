"""Does what no person does at a table: bots' moves, timers, stand-ins, and finding a new host."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from mindtable.core.errors import IllegalMoveError
from mindtable.core.parts import STAND_IN, Bot
from mindtable.server.errors import RefusedError
from mindtable.server.live.table import LiveTable
from mindtable.server.live.tempo import SPEEDS
from mindtable.server.model import endings, hosting, play, seating, stakes
from mindtable.server.model.places import Seat
from mindtable.server.model.stints import covered
from mindtable.server.model.table import Table
from mindtable.server.workers.bots import BotPool

HOST_SECONDS = 90.0
GONE_SECONDS = 300.0
STALL_SECONDS = 600.0
CALL_OFF_SECONDS = 120.0
HOLD_SECONDS = 60.0
RETRY_SECONDS = 1.0
FAIR_MOMENT = 2.0
"""In bot delays: how long a bot leaves a move out of turn for the people of its team to make."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class Duty(NamedTuple):
    due: float
    do: Callable[[], Awaitable[object]]


class Interjection(NamedTuple):
    number: int
    seat: Seat
    move: object


class Scheduler:
    """Keeps no plan: after every change it works out the next duty afresh, and sets one timer."""

    def __init__(
        self, live: LiveTable, bot_pool: BotPool, bot_delay: float, leased: Callable[[], bool]
    ) -> None:
        self._live = live
        self._bot_pool = bot_pool
        self._bot_delay = bot_delay
        self._leased = leased
        self._bots: dict[tuple[int, str], Bot] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._began: dict[object, float] = {}
        self._attended = False
        self._faulty_at = -1
        self._polled: tuple[object, Interjection | None] = None, None
        """A position, and what a bot wants to do out of turn in it."""

    @property
    def busy(self) -> bool:
        return bool(self._timer or self._task)

    def wake(self) -> None:
        if self._task and self._task is asyncio.current_task():
            return  # its own change, after which it looks anyway
        if self._timer:
            self._timer.cancel()
            self._timer = None
        duty = self._next_duty()
        if duty and not self._task:
            wait = max(0.0, duty.due - time.time())
            self._timer = asyncio.get_running_loop().call_later(wait, self._start, duty)

    def dismiss(self) -> None:
        self._leased = lambda: False
        self.wake()
        if self._task:
            self._task.cancel()

    def _start(self, duty: Duty) -> None:
        self._timer = None
        self._task = asyncio.create_task(self._carry_out(duty))

    async def _carry_out(self, duty: Duty) -> None:
        seq = self._live.seq
        try:
            if self._leased():
                await duty.do()
        except RefusedError as refusal:
            if refusal.status != 409:
                await asyncio.sleep(RETRY_SECONDS)
        except Exception as error:
            # A bot's fault must not freeze the table. Its message could name the bot's cards.
            log.error("A bot or timer failed with %s.", type(error).__name__)
            self._faulty_at = seq
            await asyncio.sleep(RETRY_SECONDS)
        self._task = None
        self.wake()

    def _next_duty(self) -> Duty | None:
        # A wait that is not asked about again has been broken off, and so starts over.
        earlier, self._began = self._began, {}

        def after(seconds: float, wait: object) -> float:
            return self._began.setdefault(wait, earlier.get(wait) or time.time()) + seconds

        live = self._live
        table, present = live.table, live.presence.present
        people = table.people
        here = [number for number, seat in people.items() if seat.is_among(present)]
        if not self._leased():
            self._attended = False
            return None
        turn, waits = live.due, len(here) < len(people) and endings.waits(table, present)
        away = turn is not None and turn in people and turn not in here and not table.gave_up(turn)
        missed = waits and away
        if missed or not (here or table.skipping):
            if (self._attended or here) and live.deadline():
                return Duty(0, self._stop_clock)
            self._attended = False
            if not here:
                return None

        duties = []
        if seating.notice_arrivals(table, present) is not table:
            return Duty(0, self._edit(seating.notice_arrivals, present))
        if here and not table.next and table.host not in here:
            # The host cannot answer their own request to come back.
            asked = any(guest.was == people[table.host].name for guest in table.waiting)
            due = after(0 if asked else HOST_SECONDS, "host")
            duties.append(Duty(due, self._edit(hosting.cover, present)))
        for number, person in people.items():
            if person.stand_in and (number in here or not table.pace.grace):
                return Duty(0, self._edit(seating.set_stand_in, number, False))
            if here and turn is not None and number not in here and number not in table.gone:
                gone = self._edit(seating.mark_gone, number)
                duties.append(Duty(after(GONE_SECONDS, ("gone", number)), gone))
        if table.calling_off and live.in_play:
            unanswered = self._edit(endings.keep_playing, None)
            duties.append(Duty(after(CALL_OFF_SECONDS, "call off"), unanswered))
        if missed:
            return min(duties, key=lambda duty: duty.due, default=None)
        if live.in_play and table.stalled_at != live.seq:
            on_turn = live.running_game().turn  # in a pause too, or pausing would be a way to stall
            if on_turn is not None and endings.is_kept_waiting(table, on_turn, here):
                stalled = self._edit(partial(replace, stalled_at=live.seq))
                duties.append(Duty(after(STALL_SECONDS, ("stall", live.seq)), stalled))
        if (table.frozen_at and not table.paused) or (not self._attended and live.deadline()):
            return Duty(0, self._run_clock)
        self._attended = True

        if turn is not None and live.book.bots and (seat := table.seats[turn]):
            move = partial(self._move, live.seq, turn, seat)
            moved = after(0, ("move", live.seq))
            if interjecting := self._interjection(moved, waits):
                duties.append(interjecting)
            elif seat.bot or seat.stand_in or table.gave_up(turn):
                duties.append(Duty(moved + self._pause(), move))
            elif table.pace.grace and turn not in here:
                stand_in = self._edit(seating.set_stand_in, turn, True)
                duties.append(Duty(after(table.pace.grace, ("grace", turn)), stand_in))
            if deadline := live.deadline():
                duties.append(Duty(deadline, move))
        return min(duties, key=lambda duty: duty.due, default=None)

    def _pause(self) -> float:
        live = self._live
        if live.table.held_at == live.seq and not live.table.has_company:
            return HOLD_SECONDS
        return 0 if live.hurried else self._bot_delay * live.tempo().pause(live.table)

    def _interjection(self, moved: float, waits: bool) -> Duty | None:
        """It comes before the move of a bot on turn, which might otherwise have to guess."""
        live = self._live
        seats, game = live.table.seats, live.running_game()
        bots = {
            number: seat
            for number in live.book.may_interject(game)
            if (seat := seats[number])
            and (seat.bot in live.book.bots.levels or (seat.stand_in and not waits))
        }
        if not bots or self._faulty_at == live.seq:
            return None
        position, wish = self._polled
        if position != (live.seq, bots):
            return Duty(0, partial(self._poll, live.seq, bots))
        if wish is None:
            return None
        pause, teams = self._pause(), len(live.book.teams) or 1
        if pause and any((it - wish.number) % teams == 0 for it in live.table.people.keys() - bots):
            pause = max(pause, self._bot_delay * FAIR_MOMENT * SPEEDS[live.table.pace.speed])
        return Duty(moved + pause, partial(self._interject, live.seq, wish))

    async def _poll(self, seq: int, bots: dict[int, Seat]) -> None:
        self._polled = (seq, bots), None  # which stands if a bot fails
        game = self._live.running_game()
        levels = {number: seat.bot or STAND_IN for number, seat in bots.items()}
        asked = [(it, self._bot(it, level), game.view(it)) for it, level in levels.items()]

        def first() -> Interjection | None:
            for number, bot, view in asked:
                if hasattr(bot, "interject") and (move := bot.interject(view)):
                    return Interjection(number, bots[number], msgspec.to_builtins(move))
            return None

        self._polled = (seq, bots), await self._think(first, levels.values())

    async def _think(self, work: Callable[[], T], levels: Iterable[str]) -> T:
        quick = self._live.book.bots.quick.issuperset(levels)
        return work() if quick else await asyncio.to_thread(work)

    async def _interject(self, seq: int, wish: Interjection) -> None:
        await self._live.play(seq, wish.move, wish.seat, wish.seat.bot or STAND_IN)

    def _bot(self, number: int, level: str) -> Bot:
        if (number, level) not in self._bots:
            self._bots[number, level] = self._live.book.bots.make(level)
        return self._bots[number, level]

    def _edit(
        self, edit: Callable[..., Table], *arguments: object
    ) -> Callable[[], Awaitable[object]]:
        return lambda: self._live.change(lambda table: edit(table, *arguments))

    async def _stop_clock(self) -> None:
        """If it was not seen to run, it starts in full."""
        stop = play.freeze if self._attended else play.refill
        await self._live.change(stop)

    async def _run_clock(self) -> None:
        """Time spent with nobody present, or with the server down, counts against nobody."""
        await self._live.change(lambda table: play.thaw(table, self._live.moved_at))
        self._attended = True

    async def _move(self, seq: int, number: int, seat: Seat) -> None:
        live, book = self._live, self._live.book
        level = next(iter(book.bots.levels)) if self._faulty_at == seq else seat.bot or STAND_IN
        game = live.running_game()
        view, move = game.view(number), None
        if level not in book.bots.levels:

            def check(sent: object) -> None:
                checked: Any = game.check(book.read_move(sent))
                if checked.seat != number:
                    raise IllegalMoveError("it is another seat's move")

            move = await self._bot_pool.ask_outside(
                book, level, (live.table.id, number), view, check
            )
            level = STAND_IN if move is None else level
        elif level in book.bots.compiled:
            move = await self._bot_pool.ask_worker(book, level, view)
            level = STAND_IN if move is None else level
        if move is None:
            choose = partial(self._bot(number, level).choose, view)
            move = msgspec.to_builtins(await self._think(choose, [level]))

        # While the bot thought, a person may have taken the seat, or another process the lease.
        returned = seat.stand_in and seat.is_among(live.presence.present)
        if live.table.seats[number] != seat or returned or not self._leased():
            return
        is_news = seat.bot not in (None, level) and not covered(live.stints, live.table)
        await live.play(seq, move, seat, level)
        if is_news and level == STAND_IN and seat.bot in book.bots.compiled:
            await live.change(lambda table: table.told("covered", name=seat))
        if not (seat.bot or seat.stand_in or live.table.gave_up(number)):
            await live.change(
                lambda table: stakes.play_for(table, number).told(
                    "timed_out", name=table.at(number) or seat
                )
            )
