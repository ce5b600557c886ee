"""The one way out of the server for anything about a game in progress."""

import time
from itertools import repeat
from typing import Any

from msgspec.structs import astuple

from mindtable.server.live.table import LiveTable
from mindtable.server.model import door, endings, stakes
from mindtable.server.model.notices import PARTING_WORDS, worded
from mindtable.server.model.places import Caller
from mindtable.server.model.snapshot import (
    Clock,
    Leaver,
    Parting,
    SeatInfo,
    Snapshot,
    StakeInfo,
    WaitingInfo,
    take_changes,
)
from mindtable.server.model.table import Table


def snapshot(live: LiveTable, caller: Caller, since: int = 0) -> Snapshot:
    """The table for whoever has a seat, or for a spectator, with the events after `since`."""
    seat = live.table.place_of(caller)
    # Or someone could glance at their hand, and come to the game only if they like it.
    unseen = seat in live.table.awaited and not live.over
    view, notes = _own(live, None if unseen else seat, since)
    public = _arrangement(live, caller, seat) | _play(live, seat is not None)
    return Snapshot(**public, view=view, notes=notes)


def can_chat(live: LiveTable) -> bool:
    # Nor at a table whose rematch has begun: that would be a side channel.
    return not live.table.next and (live.book.table_talk or not live.in_play)


def _arrangement(live: LiveTable, caller: Caller, seat: int | None) -> dict[str, Any]:
    """The fields that no move changes, but the last."""
    table, game, present = live.table, live.game, live.presence.present
    over, winners = live.over, live.winners
    return {
        "table": table.id,
        "game": table.game,
        "status": "lobby" if game is None else "over" if over else "playing",
        "rules": table.rules,
        "memory": table.memory,
        "hints": table.hints,
        "seats": [
            who
            and SeatInfo(
                name=who.name,
                bot=who.bot,
                host=who.host,
                present=bool(who.bot) or (who.is_among(present) and not who.went_home),
                stand_in=who.stand_in,
                wins=who.wins + (number in winners),
                muted=who.muted,
                gave_up=table.gave_up(number),
                hand_seen=number in table.hands_seen,
                went_home=who.went_home,
            )
            for number, who in enumerate(table.seats)
        ],
        "seat": seat,
        "waiting": [
            WaitingInfo(
                it.number,
                it.name,
                caller.has(it),
                table.seat_named(it.was),
                it.had,
                it.offer and it.offer[0],
            )
            for it in table.waiting
        ],
        "pace": table.pace,
        "paused": table.paused,
        "games_played": table.earlier_games + (over and not table.called_off),
        "next": table.next if table.leads_on(caller) else None,
        "can_chat": seat is not None and can_chat(live) and not table.people[seat].muted,
        "can_hint": seat is not None and live.in_play and table.gives_hints,
        "practice": table.practice,
        "called_off": table.called_off,
        "conceded": table.conceded,
        "conceding": table.conceding,
        "closed": table.closed,
        "in_club": table.club is not None,
        "removed": tuple(gone.name for gone in table.departed if gone.reason == "removed"),
        "talk": tuple(worded(it) for it in table.talk if it.name is None or seat is not None),
        "club": table.club,
        "replay": table.replay if over else None,
        "asking": table.asking,
        "leavers": tuple(Leaver(it.name, it.wins) for it in table.leavers),
        "parting": _parting(table, caller, over) if seat is None else None,
        **_at_stake(live, seat),
        "winners": tuple(winners),
        "ending": live.book.summary(game) if over else None,
    }


def _parting(table: Table, caller: Caller, over: bool) -> Parting | None:
    gone, lost = table.departure_of(caller), door.lost_seat(table, caller, over) is not None
    if any(map(caller.has, table.waiting)) or not (gone or lost):
        return None
    reason = gone.reason if gone else "moved"
    return Parting(reason, PARTING_WORDS[reason], lost)


def _at_stake(live: LiveTable, seat: int | None) -> dict[str, Any]:
    """What the game can do to ratings, and the ways in which it may end early."""
    table, present = live.table, live.presence.present
    unrated = "called-off" if table.called_off else stakes.why_unrated(table)
    own = None if unrated or seat is None else stakes.held(table, seat)
    is_theirs = (
        own and seat is not None and stakes.was_dealt(table, seat, table.people[seat].player)
    )
    fields = {
        "rated": unrated is None,
        "unrated": unrated,
        "stake": StakeInfo(own.no_gain, own.no_loss) if own and is_theirs else None,
        "forfeited": table.forfeited,
    }
    if not live.in_play:
        return fields | {
            "call_off": "host",
            "calling_off": (),
            "waits": False,
            "deserters": (),
            "stalling": None,
        }
    word = "sides" if len(endings.sides_at_stake(table)) > 1 else "host"
    return fields | {
        "call_off": "no" if endings.why_not_call_off(table, live.moved) else word,
        "calling_off": table.calling_off,
        "waits": endings.waits(table, present),
        "deserters": tuple(endings.deserters(table, present, live.stalling)),
        "stalling": live.stalling,
    }


def _play(live: LiveTable, seated: bool) -> dict[str, Any]:
    """The fields that a move may change, and that are the same for every seat."""
    deadline = live.deadline()
    return {
        "can_skip": seated and live.can_skip(),
        "clock": Clock(deadline, time.time()) if deadline else None,
        "time_left": live.time_left(),
        "seq": live.seq,
        "played_by": live.played_by,
        "quiet": live.tempo().quiet if live.game and live.table.has_bots else (),
    }


def _own(live: LiveTable, seat: int | None, since: int) -> tuple[Any, object]:
    """A seat's view, and its notes."""
    view = live.game.view(seat, since=min(since, len(live.moves))) if live.game else None
    return view, live.notes(seat, view)


class Feed:
    """One socket's messages: a whole snapshot, then only what has changed."""

    def __init__(self, live: LiveTable, caller: Caller, since: int) -> None:
        self._live = live
        self._caller = caller
        self._since = since
        self._seat: int | None = None
        self._arrangement: object = None
        self._sent: dict[str, Any] = {}
        self._view: tuple[object, ...] = ()
        self._lines = 0
        self._audience: object = None

    def next(self) -> dict[str, Any]:
        """The fields that are new; none if nothing is."""
        live = self._live
        now: dict[str, Any] = {}
        afresh = False
        if (
            arrangement := (live.arrangement, live.in_play, live.moved, live.stalling)
        ) != self._arrangement:
            self._arrangement = arrangement
            seat = live.table.place_of(self._caller)
            if seat != self._seat and self._view:  # earlier events gain or lose their secrets
                self._since, self._view = 0, ()
            self._seat = seat
            now = _arrangement(live, self._caller, seat)
            audience = seat is None, live.table.rewrites
            afresh = self._audience not in (None, audience)
            self._audience = audience
        seated = self._seat is not None
        if (play := live.latest.get(seated)) is None or play["clock"]:  # which tells the time
            play = live.latest[seated] = _play(live, seated)
        view, now["notes"] = _own(live, self._seat, self._since)
        now |= play
        self._since = now["seq"]

        first, news = not self._sent, take_changes(self._sent, now)
        if afresh:
            news["afresh"], self._lines = True, 0
        if afresh or "talk" in news:
            news["talk"] = [line for line in now["talk"] if line.number > self._lines]
            self._lines = now["talk"][-1].number if now["talk"] else 0
        if view is not None:
            fields = astuple(view)
            before, self._view = self._view or repeat(...), fields
            each = zip(view.__struct_fields__, fields, before, strict=False)
            changed = {
                name: value for name, value, old in each if value is not old and value != old
            }
            changed.pop("events", None)
            if changed or view.events:
                changed["events"] = view.events
                news["view"] = changed
        elif first:
            news["view"] = None
        return news
