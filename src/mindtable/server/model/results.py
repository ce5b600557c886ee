"""What a finished game comes to, for everyone who had a part in it."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from mindtable.core.parts import STAND_IN
from mindtable.core.record import Result
from mindtable.core.rulebook import Game
from mindtable.server.model import endings, stakes
from mindtable.server.model.table import Stake, Table, Unrated

Fate = Literal["win", "loss", "draw", "called-off"]


class Placing(Struct, frozen=True):
    seat: int
    side: int
    name: str
    bot: str | None
    player: str | None
    result: Fate
    against: str | None
    """If only bots were on the other sides, the strongest."""
    no_gain: Unrated | None
    """Why it cannot raise their rating, if it cannot."""
    no_loss: Unrated | None
    left: bool = False
    """They were dealt the seat, and did not have it at the end."""
    counts: bool = True
    """For a club's standings."""


class Outcome(Struct, frozen=True):
    table: str
    game: str
    ended: float
    how: str
    unrated: Unrated | None
    club: str | None
    dealt: tuple[Stake, ...]
    """Whose rating each seat counts at."""
    placings: tuple[Placing, ...]
    """One for each seat, in order; then any who did not stay."""

    @property
    def concerns_people(self) -> bool:
        return bool(self.club) or any(it.player for it in self.placings)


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


def outcome(
    table: Table,
    game: Game,
    ended: float,
    stood_in: Collection[int] = (),
    covered: Collection[int] = (),
) -> Outcome:
    """`stood_in` are the seats whose people left most of their moves to a bot.

    `covered` are the bots' seats for which another level made any move.
    """
    end, unrated = result(table, game), stakes.why_unrated(table)
    # Against people it is no trick, and a rival could bring it about with a short timer.
    for number in stood_in if len(endings.sides_at_stake(table)) < 2 else ():
        table = stakes.forgo_gain(table, number, "stand-in")
    for number in {*covered} - {*end.winners}:
        table = _demoted(table, number)
    dealt = table.stakes or tuple(Stake(it.name, it.bot, it.player) for it in table.seats if it)
    placings = (it for n, stake in enumerate(dealt) for it in _placings(table, end, n, stake))
    return Outcome(
        table=table.id,
        game=table.game,
        ended=ended,
        how=end.how,
        unrated="called-off" if table.called_off else unrated,
        club=table.club,
        dealt=tuple(_as_faced(table, end, n, stake) for n, stake in enumerate(dealt)),
        placings=tuple(sorted(placings, key=lambda it: it.left)),
    )


def _as_faced(table: Table, end: Result, number: int, stake: Stake) -> Stake:
    """Or a friend could take a strong bot's seat and lose, for others to have beaten that bot."""
    holder = table.seats[number]
    if not stake.bot or (holder and holder.bot == stake.bot) or number in end.winners:
        return stake
    return replace(stake, bot=STAND_IN) if _is_strong(table, stake.bot) else stake


def _demoted(table: Table, number: int) -> Table:
    """So that nobody has beaten a strong bot, or lost beside one, that a weaker one played for."""
    holder, level = table.seats[number], table.stakes[number].bot
    if not (holder and level and holder.bot == level and _is_strong(table, level)):
        return table
    return stakes.amended(table.seated(number, replace(holder, bot=STAND_IN)), number, bot=STAND_IN)


def _is_strong(table: Table, level: str) -> bool:
    anchors = table.book.bots.ratings
    return anchors.get(level, 0) > anchors.get(STAND_IN, 0)


def _placings(table: Table, end: Result, number: int, stake: Stake) -> Iterator[Placing]:
    """That of the seat's holder, and that of whoever was dealt it, if that is someone else."""
    holder, side, unrated = table.seats[number], table.side(number), stakes.why_unrated(table)
    assert holder
    fate = "loss" if stake.left else _fate(table, end, number)
    no_gain = unrated or stake.no_gain
    no_loss = unrated or ("away" if number in table.awaited else stake.no_loss)
    if fate == "called-off":
        no_gain = no_loss = "called-off"
    spared = fate == "loss" and (stake.no_loss or number in table.awaited)
    aided = fate != "loss" and table.practice
    counts = not (
        spared or aided or fate == "called-off" or unrated in ("practice", "trial", "away")
    )
    against = _against(table, side)
    own = Placing(number, side, holder.name, holder.bot, holder.player, fate, against, None, None)
    dealt = replace(own, no_gain=no_gain, no_loss=no_loss, counts=counts)
    same = (stake.bot, stake.player) == (holder.bot, holder.player)
    if same and not (stake.left or stake.ousted):
        yield dealt
        return
    fate = _fate(table, end, number)
    why: Unrated = "called-off" if fate == "called-off" else unrated or "seats"
    yield replace(own, result=fate, no_gain=why, no_loss=why, counts=counts and bool(stake.bot))
    if stake.left or stake.player:
        yield replace(dealt, name=stake.name, bot=None, player=stake.player, left=True)


def _fate(table: Table, end: Result, seat: int) -> Fate:
    conceded = table.gave_up(seat) or seat == table.conceded
    if table.called_off and not conceded:
        return "called-off"
    if seat in end.winners:
        return "win"
    return "loss" if end.winners or conceded else "draw"


def _against(table: Table, side: int) -> str | None:
    rivals = [it.bot for n, it in enumerate(table.seats) if it and table.side(n) != side]
    levels = [level for level in table.book.bots.levels if level in rivals]
    return levels[-1] if set(rivals) == set(levels) else None


def too_early(found: Outcome) -> Outcome:
    """Of a game from before results were kept, when nothing noted hints."""
    why = found.unrated if found.unrated in ("called-off", "practice") else "early"
    placings = tuple(replace(it, no_gain=why, no_loss=why) for it in found.placings)
    return replace(found, unrated=why, placings=placings)
