"""The one way out of the server for anything about a game in progress."""

import time
from itertools import repeat
from typing import Any

from msgspec.structs import astuple

from mindtable.server.live.table import LiveTable
from mindtable.server.model.notices import worded
from mindtable.server.model.snapshot import Clock, SeatInfo, Snapshot, WaitingInfo, take_changes


def snapshot(live: LiveTable, token_hash: str | None, since: int = 0) -> Snapshot:
    """The table for the holder of a token, or for a spectator, with the events after `since`."""
    seat = live.table.place_of(token_hash)
    view, notes = _own(live, seat, since)
    public = _arrangement(live, token_hash, seat) | _play(live, seat is not None)
    return Snapshot(**public, view=view, notes=notes)


def can_chat(live: LiveTable) -> bool:
    # Nor at a table whose rematch has begun: that would be a side channel.
    return not live.table.next and (live.book.table_talk or not live.in_play)


def _arrangement(live: LiveTable, token_hash: str | None, seat: int | None) -> dict[str, Any]:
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
                present=bool(who.bot) or who.token_hash in present,
                stand_in=who.stand_in,
                wins=who.wins + (number in winners),
                muted=who.muted,
                gave_up=table.gave_up(number),
                hand_seen=number in table.hands_seen,
            )
            for number, who in enumerate(table.seats)
        ],
        "seat": seat,
        "waiting": [
            WaitingInfo(
                it.number, it.name, it.token_hash == token_hash, table.seat_named(it.was), it.had
            )
            for it in table.waiting
        ],
        "pace": table.pace,
        "paused": table.paused,
        "games_played": table.earlier_games + (over and not table.called_off),
        "next": table.next,
        "can_chat": seat is not None and can_chat(live) and not table.people[seat].muted,
        "can_hint": seat is not None and live.in_play and table.gives_hints,
        "practice": table.practice,
        "called_off": table.called_off,
        "conceded": table.conceded,
        "conceding": table.conceding,
        "closed": table.closed,
        "in_club": table.club is not None,
        "removed": tuple(gone.name for gone in table.departed if gone.reason == "removed"),
        "talk": tuple(map(worded, table.talk)),
        "winners": tuple(winners),
        "ending": live.book.summary(game) if over else None,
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

    def __init__(self, live: LiveTable, token_hash: str | None, since: int) -> None:
        self._live = live
        self._token_hash = token_hash
        self._since = since
        self._seat: int | None = None
        self._arrangement: object = None
        self._sent: dict[str, Any] = {}
        self._view: tuple[object, ...] = ()
        self._lines = 0

    def next(self) -> dict[str, Any]:
        """The fields that are new; none if nothing is."""
        live = self._live
        now: dict[str, Any] = {}
        if (arrangement := (live.arrangement, live.in_play)) != self._arrangement:
            self._arrangement = arrangement
            seat = live.table.place_of(self._token_hash)
            if seat != self._seat and self._view:  # a latecomer: earlier events gain their secrets
                self._since, self._view = 0, ()
            self._seat = seat
            now = _arrangement(live, self._token_hash, seat)
        seated = self._seat is not None
        if (play := live.latest.get(seated)) is None or play["clock"]:  # which tells the time
            play = live.latest[seated] = _play(live, seated)
        view, now["notes"] = _own(live, self._seat, self._since)
        now |= play
        self._since = now["seq"]

        first, news = not self._sent, take_changes(self._sent, now)
        if "talk" in news:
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
