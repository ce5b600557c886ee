"""Whether a game is rated, which is settled at its deal, and what it can do to each player."""

from collections.abc import Collection
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from mindtable.core.parts import CardSets
from mindtable.server.model.table import Stake, Table, Unrated

FINISH_SECONDS = 14 * 86400
"""A rated game ends once it has had no move for this long, or walking away would void a loss."""


def lay(table: Table, present: Collection[str], now: float) -> Table:
    """At the deal."""
    table = replace(
        table,
        stakes=tuple(Stake(it.name, it.bot, it.player) for it in table.seats if it),
        awaited=tuple(n for n, it in table.people.items() if not it.is_among(present)),
        unrated="trial" if table.trial else _flaw_in_seats(table),
    )
    return table if why_unrated(table) else replace(table, due_at=now + FINISH_SECONDS)


def why_unrated(table: Table) -> Unrated | None:
    """In a lobby, of the game that would be dealt now."""
    book = table.book
    if table.unrated:
        return table.unrated
    if book.card_sets and _unworded(table.rules["cards"]) not in _editions(book.card_sets):
        return "cards"
    if book.cuts_short(table.rules):
        return "rules"
    if any(it and it.bot and it.bot not in book.bots.ratings for it in table.stakes or table.seats):
        return "bots"
    return None if table.opening else _flaw_in_seats(table)


def _flaw_in_seats(table: Table) -> Unrated | None:
    players = [seat.player for seat in table.people.values() if seat.player]
    return "no-player" if not players else "twice" if len({*players}) < len(players) else None


@cache
def _editions(sets: CardSets) -> list[Any]:
    return [_unworded(msgspec.json.decode(msgspec.json.encode(it))) for it in sets.editions()]


def _unworded(card_set: dict[str, Any]) -> dict[str, Any]:
    """An earlier release may have worded the same cards differently."""
    return card_set | {"cards": [card | {"text": None} for card in card_set["cards"]]}


def held(table: Table, number: int) -> Stake | None:
    """A seat's stake, if the person who was dealt it is still there."""
    stake = table.stakes[number] if table.stakes else None
    return None if stake is None or stake.bot or stake.left or stake.ousted else stake


def amended(table: Table, number: int, **changes: Any) -> Table:
    stakes = (replace(it, **changes) if n == number else it for n, it in enumerate(table.stakes))
    return replace(table, stakes=tuple(stakes))


def forgo_gain(table: Table, number: int, why: Unrated) -> Table:
    """A win will earn that person nothing. A loss still counts, and so does everyone else's."""
    stake = held(table, number)
    return amended(table, number, no_gain=why) if stake and not stake.no_gain else table


def oust(table: Table, number: int, host: int) -> Table:
    """The host changes who plays a hand. That cannot cost whoever had it, nor earn the host."""
    return forgo_gain(_displace(table, number), host, "host")


def _displace(table: Table, number: int) -> Table:
    if not (stake := held(table, number)):
        return table
    no_loss = stake.no_loss or (None if table.gave_up(number) else "seats")
    return amended(play_for(table, number), number, ousted=True, no_loss=no_loss)


def was_dealt(table: Table, number: int, player: str | None) -> bool:
    return bool(table.stakes and player) and table.stakes[number].player == player


def pass_to(table: Table, number: int, player: str | None) -> Table:
    """A hand in play. Whoever was dealt it speaks for it again, or else cannot lose by it."""
    if was_dealt(table, number, player):
        return amended(table, number, ousted=False)
    return _displace(table, number)


def play_for(table: Table, number: int) -> Table:
    """A bot moves for a person. Nobody can be rated on a game that they never came to."""
    return replace(table, unrated=table.unrated or "away") if number in table.awaited else table
