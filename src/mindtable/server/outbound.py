"""The one way out of the server for anything about a game in progress."""

from typing import Any

import msgspec

from mindtable.server.live import LiveTable
from mindtable.server.messages import SeatInfo, Snapshot
from mindtable.server.table import Seat


def snapshot(live: LiveTable, token_hash: str | None, since: int = 0) -> Snapshot:
    """The table for the holder of a token, or for a spectator, with the events after `since`."""
    table, game, present = live.table, live.game, live.presence.present
    seat = None if token_hash is None else table.seat_of(token_hash)
    return Snapshot(
        table=table.id,
        game=table.game,
        status="lobby" if game is None else "over" if game.over else "playing",
        rules=table.rules,
        memory=table.memory,
        seats=[_seat_info(who, present) if who else None for who in table.seats],
        seat=seat,
        can_skip=seat is not None and live.can_skip(),
        seq=live.seq,
        view=game and game.view(seat, since=min(since, live.seq)),
        notes=live.notes(seat),
    )


def _seat_info(seat: Seat, present: frozenset[str]) -> SeatInfo:
    return SeatInfo(seat.name, seat.bot, seat.host, bool(seat.bot) or seat.token_hash in present)


class Feed:
    """One socket's messages: a whole snapshot, then only the fields that have changed."""

    def __init__(self, live: LiveTable, token_hash: str | None, since: int) -> None:
        self._live = live
        self._token_hash = token_hash
        self._since = since
        self._sent: dict[str, Any] = {}

    def next(self) -> dict[str, Any] | None:
        now = msgspec.to_builtins(snapshot(self._live, self._token_hash, self._since))
        news = _changes(self._sent, now)
        if self._sent.get("view") and now["view"]:
            news["view"] = _changes(self._sent["view"], now["view"])
            # Events are new by their place in the game, even if they equal the last ones sent.
            news["view"]["events"] = now["view"]["events"]
            if not now["view"]["events"] and len(news["view"]) == 1:
                del news["view"]
        kind = "update" if self._sent else "snapshot"
        self._sent, self._since = now, now["seq"]
        return {"type": kind, **news} if news else None


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}
