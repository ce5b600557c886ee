"""The one way out of the server for anything about a game in progress."""

import time
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.json import encode

from mindtable.server.live.table import LiveTable
from mindtable.server.model import door, endings, stakes
from mindtable.server.model.notices import parting_words, worded
from mindtable.server.model.places import Caller
from mindtable.server.model.snapshot import (
    Clock,
    Leaver,
    Parting,
    SeatInfo,
    Snapshot,
    StakeInfo,
    WaitingInfo,
    changes,
)
from mindtable.server.model.table import Table


def snapshot(live: LiveTable, caller: Caller, since: int = 0) -> Snapshot:
    """The table for whoever has a seat, or for a spectator, with the events after `since`."""
    seat = live.table.place_of(caller)
    # Or someone could glance at their hand, and come to the game only if they like it.
    unseen = seat in live.table.awaited and not live.over
    viewer = None if unseen else seat
    view = live.game.view(viewer, since=min(since, live.seq)) if live.game else None
    public = _arrangement(live, caller, seat) | _play(live)
    return Snapshot(**public, view=view, notes=live.notes(viewer))


def can_chat(live: LiveTable) -> bool:
    # Nor at a table whose rematch has begun: that would be a side channel.
    return not live.table.next and (live.book.table_talk or not live.in_play)


def _arrangement(live: LiveTable, caller: Caller, seat: int | None) -> dict[str, Any]:
    """The fields that few moves change: see `_Step.stage`."""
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
                face=table.faces[number],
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
        "can_skip": seat is not None and live.can_skip(),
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
    return Parting(reason, parting_words(reason), lost)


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


def _play(live: LiveTable) -> dict[str, Any]:
    """The fields that any move may change, and that are the same for every seat."""
    deadline = live.deadline()
    return {
        "clock": Clock(deadline, time.time()) if deadline else None,
        "time_left": live.time_left(),
        "seq": live.seq,
        "played_by": live.played_by,
        "quiet": live.tempo().quiet if live.game and live.table.has_bots else (),
    }


class _Common(Struct, eq=False):
    """What every viewer of a table knows at one moment."""

    seq: int
    play: dict[str, Any]
    view: dict[str, Any]


class _Step(NamedTuple):
    """From one such moment to the present."""

    now: _Common
    stage: object
    """It changes whenever `_arrangement` may have."""
    news: dict[str, Any]
    message: bytes
    """The whole update, for a viewer to whom nothing else is new."""


Shared = dict[object, Any]
"""What one feed has worked out for the others. It is good only until a table next changes."""


def _step(live: LiveTable, before: _Common, shared: Shared) -> _Step:
    if step := shared.get(before):
        return step  # type: ignore[no-any-return]
    game, seq = live.game, live.seq
    view = live.book.common_view(game, min(before.seq, seq)) if game else {}
    events = view.pop("events", ())
    # Feeds that came by different ways all hold this one from here on, and so share their steps.
    now = shared.get(live) or shared.setdefault(live, _Common(seq, _play(live), view))
    news = changes(before.play, now.play)
    if (seen := changes(before.view, view)) or events:
        news["view"] = seen | {"events": events}
    stage = live.arrangement, live.in_play, live.moved, live.stalling, live.can_skip()
    message = encode(news | {"type": "update"}) if news else b""
    step = shared[before] = _Step(now, stage, news, message)
    return step


class Feed:
    """One socket's messages: a whole snapshot, then only what has changed."""

    def __init__(self, live: LiveTable, caller: Caller, since: int) -> None:
        self._live = live
        self._caller = caller
        self._seat: int | None = None
        self._stage: object = None
        self._audience: object = None
        # What it has sent.
        self._common = _Common(since, {}, {})
        self._arranged: dict[str, Any] = {}
        self._own: dict[str, Any] = {}
        self._notes: object = None
        self._lines = 0

    def next(self, shared: Shared, stored: int | None) -> bytes:
        """The next message, if anything is new. `stored` acknowledges the viewer's own move."""
        live, news = self._live, {}
        step = _step(live, self._common, shared)
        if step.stage != self._stage:
            self._stage, news = step.stage, self._rearrange()
            step = _step(live, self._common, shared)
        if live.game:
            own = live.book.own_view(live.game, self._seat, min(self._common.seq, step.now.seq))
            events = own.pop("events", ())
            if events or own != self._own:
                seen = {"events": events} | step.news.get("view", {})
                news["view"], self._own = seen | changes(self._own, own), own
            if (notes := live.notes(self._seat)) != self._notes:
                news["notes"] = self._notes = notes
        if stored is not None:
            news["stored"] = stored
        self._common = step.now
        return encode({"type": "update"} | step.news | news) if news else step.message

    def _rearrange(self) -> dict[str, Any]:
        table, first = self._live.table, not self._arranged
        seat = table.place_of(self._caller)
        if seat != self._seat and self._own:  # earlier events gain or lose their secrets
            self._common, self._own = _Common(0, self._common.play, {}), {}
        arranged = _arrangement(self._live, self._caller, seat)
        news = changes(self._arranged, arranged)
        audience = seat is None, table.rewrites
        if first:
            news |= {"type": "snapshot", "view": None, "notes": None}
        elif audience != self._audience:
            news["afresh"], self._lines = True, 0
        if "afresh" in news or "talk" in news:
            talk = arranged["talk"]
            news["talk"] = [line for line in talk if line.number > self._lines]
            self._lines = talk[-1].number if talk else 0
        self._seat, self._audience, self._arranged = seat, audience, arranged
        return news
