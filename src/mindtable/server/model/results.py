"""What a finished game comes to, for everyone who had a part in it."""

from collections.abc import Collection
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mindtable.core.parts import CardSets
from mindtable.core.record import Result
from mindtable.core.rulebook import Game
from mindtable.server.model import endings
from mindtable.server.model.table import Table

Fate = Literal["win", "loss", "draw", "called-off"]
Unrated = Literal["called-off", "practice", "hints", "cards", "bots", "seats", "early"]


class Placing(Struct, frozen=True):
    seat: int
    side: int
    name: str
    bot: str | None
    player: str | None
    result: Fate
    against: str | None
    """If only bots were on the other sides, the strongest."""
    left: bool = False
    """They left in play, which is a loss whatever came of the game."""


class Outcome(Struct, frozen=True):
    table: str
    game: str
    ended: float
    how: str
    unrated: Unrated | None
    club: str | None
    placings: tuple[Placing, ...]
    """One for each seat, in order; then any who left."""
    leavers_rated: bool


def winners(table: Table, game: Game) -> Collection[int]:
    if table.stopped:
        return endings.winners(table)
    won = table.book.winners(game) if game.over else ()
    return [seat for seat in won if not table.gave_up(seat)]


def result(table: Table, game: Game) -> Result:
    won = tuple(winners(table, game))
    if not table.stopped:
        return Result("played", won)
    return Result("called-off" if table.called_off else "conceded", won)


def outcome(table: Table, game: Game, ended: float) -> Outcome:
    book, end = table.book, result(table, game)
    sides = len(book.teams) or len(table.seats)

    def fate(seat: int) -> Fate:
        if table.called_off or seat in end.winners:
            return "called-off" if table.called_off else "win"
        conceded = table.gave_up(seat) or seat == table.conceded
        return "loss" if end.winners or conceded else "draw"

    def against(seat: int) -> str | None:
        rivals = [it.bot for n, it in enumerate(table.seats) if it and (n - seat) % sides]
        levels = [level for level in book.bots.levels if level in rivals]
        return levels[-1] if set(rivals) == set(levels) else None

    leavers = {
        gone.player or gone.token_hash: Placing(
            gone.seat, gone.seat % sides, gone.name, None, gone.player, "loss", None, left=True
        )
        for gone in table.departed
        if gone.reason == "left" and gone.seat is not None
    }
    seated, counted = [], set(leavers)
    for n, who in enumerate(table.seats):
        assert who
        player = None if who.player in counted else who.player  # nobody counts twice
        counted.add(player or "")
        seated.append(Placing(n, n % sides, who.name, who.bot, player, fate(n), against(n)))
    return Outcome(
        table=table.id,
        game=table.game,
        ended=ended,
        how=end.how,
        unrated="called-off" if table.called_off else _unrated(table),
        club=table.club,
        placings=(*seated, *leavers.values()),
        leavers_rated=_unrated(table) in (None, "seats"),
    )


def too_early(found: Outcome) -> Outcome:
    """Of a game from before results were kept, when nothing noted hints."""
    return replace(found, unrated=found.unrated or "early", leavers_rated=False)


def _unrated(table: Table) -> Unrated | None:
    book = table.book
    if table.practice:
        return "practice"
    if book.card_sets and table.rules["cards"] not in _built_in(book.card_sets):
        return "cards"
    if any(seat and seat.bot and seat.bot not in book.bots.ratings for seat in table.seats):
        return "bots"
    return table.unrated


@cache
def _built_in(sets: CardSets) -> list[Any]:
    return [msgspec.json.decode(msgspec.json.encode(it)) for it in sets.built_in().values()]
