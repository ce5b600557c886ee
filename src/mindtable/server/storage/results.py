"""Storing how a game ended, with the ratings that follow; and reading past games."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    func,
    insert,
    select,
    tuple_,
    update,
)

from mindtable.core.errors import MalformedError
from mindtable.games import rulebook
from mindtable.server.model.history import Form, Page, Participant, PastGame, Tally, moment
from mindtable.server.model.ratings import Rating, after, anchor, score_of
from mindtable.server.model.results import Outcome, Placing
from mindtable.server.model.tokens import is_id
from mindtable.server.storage import queries, ratings, standings
from mindtable.server.storage.schema import clubs, placings, players, results, tables

PAGE = 20
FORM_GAMES = 300
_TICK = 0.001

# Built once, since that takes longer than running them.
_ADD_RESULT, _ADD_PLACINGS = insert(results), insert(placings)
_NAMED = select(players.c.id, players.c.retired, players.c.heir).where(
    players.c.id.in_(bindparam("named", expanding=True))
)


def keep(connection: Connection, outcome: Outcome) -> None:
    """The key of `results` refuses a second, and with it the rest of the transaction.

    If the outcome `concerns_people`, they must have been locked.
    """
    season = outcome.club and connection.scalar(
        select(clubs.c.season).where(clubs.c.id == outcome.club)
    )
    outcome = _of_todays_players(connection, outcome)
    named = {it.player for it in outcome.placings if it.player}
    # A history is in the order in which it was rated, whatever the servers' clocks say.
    latest = (
        [] if outcome.unrated == "early" else [ratings.last_ended(connection, it) for it in named]
    )
    shared = {
        "table_id": outcome.table,
        "ended_at": max([outcome.ended, *(it + _TICK for it in latest)]),
    }
    facts = {"game": outcome.game, "how": outcome.how, "unrated": outcome.unrated}
    connection.execute(_ADD_RESULT, shared | facts | {"club": outcome.club, "season": season})

    own = {it.player: it for it in sorted(outcome.placings, key=_precedence)}
    counted = [it for player, it in own.items() if player]
    rated, faced = _rate(connection, outcome, counted)
    rows = []
    for number, it in enumerate(outcome.placings):
        row = {name: getattr(it, name) for name in ("seat", "side", "name", "bot", "player")}
        row |= {"result": it.result, "against": it.against, "number": number, "left_early": it.left}
        row |= {"repeated": bool(it.player) and own[it.player] is not it}
        row |= {"points": faced and faced[it.seat].points, "doubt": faced and faced[it.seat].doubt}
        row |= {"score": None, "rating": None, "change": None}
        why = (it.no_loss if it.result == "loss" else None) or it.no_gain
        row["unrated"] = why if it.player else outcome.unrated or "no-player"
        rows.append(shared | row | rated.get(it, {}))
    connection.execute(_ADD_PLACINGS, rows)
    if outcome.club and season:
        standings.keep(connection, outcome.club, season, outcome, counted)


def _precedence(placing: Placing) -> tuple[bool, ...]:
    """Nobody counts twice. A seat that they were dealt comes first; after a merge, a lost one."""
    return placing.left, placing.result == "loss" and not placing.no_loss, placing.counts


def _of_todays_players(connection: Connection, outcome: Outcome) -> Outcome:
    """Someone may have just been deleted, or merged into another."""
    named = [it.player for it in outcome.placings if it.player]
    rows = connection.execute(_NAMED, {"named": named}) if named else ()
    now = {it.id: it.heir if it.retired else it.id for it in rows}
    return replace(
        outcome,
        dealt=tuple(replace(it, player=now.get(it.player)) for it in outcome.dealt),
        placings=tuple(replace(it, player=now.get(it.player)) for it in outcome.placings),
    )


def _rate(
    connection: Connection, outcome: Outcome, counted: Sequence[Placing]
) -> tuple[dict[Placing, dict[str, Any]], list[Rating] | None]:
    """What each placing came to, and the ratings that the seats counted at."""
    if not (at_stake := [it for it in counted if not (it.no_gain and it.no_loss)]):
        return {}, None
    book, rated = rulebook(outcome.game), dict[Placing, dict[str, Any]]()
    known = ratings.of(connection, outcome.game, [it.player for it in counted if it.player])
    faced = [
        anchor(book.bots.ratings[it.bot]) if it.bot else known.get(it.player or "", Rating())
        for it in outcome.dealt
    ]
    sides, fates = len(book.teams) or len(faced), [it.result for it in outcome.placings]
    for it in at_stake:
        assert it.player
        old, score = known.get(it.player, Rating()), score_of(it.result, fates, sides)
        new = after(old, it.seat, faced, sides, score)
        rises = it.result == "win" or new.points > old.points
        if why := it.no_gain if rises else it.no_loss:
            rated[it] = {"unrated": why}
        else:
            rated[it] = {"unrated": None, "score": score} | ratings.figures(old, new)
            ratings.keep(connection, it.player, outcome.game, new)
    return rated, faced


def tie(connection: Connection, table_id: str, seat: int, player: str) -> None:
    """List a finished game as a player's, unless it is someone's, or they are in it already."""
    of_table = placings.c.table_id == table_id
    if player not in connection.scalars(select(placings.c.player).where(of_table)).all():
        free = of_table & (placings.c.number == seat) & placings.c.player.is_(None)
        connection.execute(update(placings).where(free).values(player=player))


def of_player(
    connection: Connection, player: str, before: str | None, most: int = PAGE, table: str = ""
) -> Page:
    """`table` may also be a replay's id."""
    own = (
        select(placings, results.c.game, tables.c.replay)
        .join_from(placings, results, placings.c.table_id == results.c.table_id)
        .join(tables, tables.c.id == placings.c.table_id)
        .where(placings.c.player == player, ~placings.c.repeated)
    )
    if table:
        if not is_id(table):
            raise MalformedError('"table" must be the id of a table')
        own = own.where(
            placings.c.table_id == (queries.table_of_replay(connection, table) or table)
        )
    return _page(connection, own, placings.c.ended_at, placings.c.table_id, before, most)


def count(connection: Connection, player: str) -> int:
    own = placings.c.player == player, ~placings.c.repeated
    return connection.scalar(select(func.count()).where(*own)) or 0


def of_club(connection: Connection, club: str, season: int, before: str | None) -> Page:
    query = select(results, tables.c.replay).join_from(results, tables)
    query = query.where(results.c.club == club, results.c.season == season)
    return _page(connection, query, results.c.ended_at, results.c.table_id, before, PAGE)


def _page(
    connection: Connection,
    query: Select[Any],
    ended: ColumnElement[float],
    table: ColumnElement[str],
    before: str | None,
    most: int,
) -> Page:
    if before:
        when, table_id = _read_cursor(before)
        query = query.where(ended <= when, tuple_(ended, table) < (when, table_id))
    rows = connection.execute(query.order_by(ended.desc(), table.desc()).limit(most + 1)).all()
    shown, seats = rows[:most], _seats(connection, [row.table_id for row in rows[:most]])
    personal = ("seat", "result", "rating", "change", "accuracy", "against")
    games = [
        PastGame(
            table=row.table_id,
            replay=row.replay,
            game=row.game,
            ended=moment(row.ended_at),
            seats=seats[row.table_id],
            unrated=row.unrated,
            **{name: getattr(row, name, None) for name in personal},
        )
        for row in shown
    ]
    return Page(games, f"{shown[-1].ended_at!r}_{shown[-1].table_id}" if rows[most:] else None)


def _read_cursor(cursor: str) -> tuple[float, str]:
    when, _, table_id = cursor.partition("_")
    if not (when.replace(".", "", 1).isdecimal() and is_id(table_id) and len(cursor) < 80):
        raise MalformedError('"before" must be the "next" of an earlier page')
    return float(when), table_id


def _seats(connection: Connection, table_ids: Sequence[str]) -> dict[str, list[Participant]]:
    seats = defaultdict(list)
    query = select(placings).where(placings.c.table_id.in_(table_ids)).order_by("number")
    for it in connection.execute(query):
        facts = it.side, it.result, it.left_early, it.points and round(it.points)
        seats[it.table_id].append(Participant(it.name, it.bot, *facts))
    return seats


def form(connection: Connection, player: str) -> dict[str, Form]:
    """Over the latest games. Practice and trials count for nothing."""
    columns = placings.c.result, placings.c.against, placings.c.rating, placings.c.accuracy
    query = (
        select(results.c.game, placings.c.unrated, *columns)
        .join_from(placings, results, placings.c.table_id == results.c.table_id)
        .where(placings.c.player == player, ~placings.c.repeated | placings.c.rating.is_not(None))
        .order_by(placings.c.ended_at.desc())
        .limit(FORM_GAMES)
    )
    by_game = defaultdict(list)
    for row in reversed(connection.execute(query).all()):
        if row.unrated not in ("practice", "trial") and row.result != "called-off":
            by_game[row.game].append(row)
    return {
        game: Form(
            [row.rating for row in rows if row.rating is not None],
            [row.accuracy for row in rows if row.accuracy is not None],
            {
                level: Tally.of(row.result for row in rows if row.against == level)
                for level in rulebook(game).bots.levels
                if any(row.against == level for row in rows)
            },
        )
        for game, rows in by_game.items()
    }
