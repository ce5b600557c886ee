"""Storing how a game ended, with the ratings that follow; and reading past games."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, Connection, Select, bindparam, insert, select, tuple_, update

from mindtable.core.errors import MalformedError
from mindtable.games import rulebook
from mindtable.server.model.history import Form, Page, Participant, PastGame, Tally
from mindtable.server.model.ratings import Rating, after
from mindtable.server.model.results import Outcome, Placing
from mindtable.server.storage.queries import put
from mindtable.server.storage.schema import clubs, placings, players, ratings, results

PAGE = 20
FORM_GAMES = 300

# Built once, since that takes longer than running them.
_ADD_RESULT, _ADD_PLACINGS = insert(results), insert(placings)
_NAMED = players.c.id.in_(bindparam("named", expanding=True))
_LOCK_PLAYERS = select(players.c.id).where(_NAMED).order_by("id").with_for_update()


def keep(connection: Connection, outcome: Outcome) -> None:
    """The key of `results` refuses a second, and with it the rest of the transaction."""
    season = outcome.club and connection.scalar(
        select(clubs.c.season).where(clubs.c.id == outcome.club)
    )
    shared = {"table_id": outcome.table, "ended_at": outcome.ended}
    facts = {"game": outcome.game, "how": outcome.how, "unrated": outcome.unrated}
    connection.execute(_ADD_RESULT, shared | facts | {"club": outcome.club, "season": season})

    # Locked in one order, so that two games that end at once both count.
    named = [it.player for it in outcome.placings if it.player]
    real = {*connection.scalars(_LOCK_PLAYERS, {"named": named})} if named else set()
    everyone = [it if it.player in real else replace(it, player=None) for it in outcome.placings]
    new = _rate(connection, outcome, everyone) if real else {}
    rows = []
    for number, placing in enumerate(everyone):
        row, rating = asdict(placing), new.get(placing.player or "")
        row |= {"number": number, "left_early": row.pop("left")}
        rows.append(shared | row | {"rating": rating and round(rating.points)})
    connection.execute(_ADD_PLACINGS, rows)


def _rate(connection: Connection, outcome: Outcome, everyone: list[Placing]) -> dict[str, Rating]:
    known = ratings_of(connection, outcome.game, [it.player for it in everyone if it.player])
    anchors, seated = rulebook(outcome.game).bots.ratings, [it for it in everyone if not it.left]
    new = {} if outcome.unrated else after(seated, known, anchors)
    for leaver in everyone:
        if leaver.left and leaver.player and outcome.leavers_rated:
            as_if = [
                replace(it, result="loss" if it.side == leaver.side else "win") for it in seated
            ]
            as_if[leaver.seat] = leaver
            new[leaver.player] = after(as_if, known, anchors)[leaver.player]
    for player, rating in new.items():
        put(connection, ratings, player=player, game=outcome.game, **rating._asdict())
    return new


def ratings_of(connection: Connection, game: str, ids: Collection[str]) -> dict[str, Rating]:
    query = select(ratings).where(ratings.c.game == game, ratings.c.player.in_(ids))
    return {it.player: Rating(it.points, it.doubt, it.games) for it in connection.execute(query)}


def tie(connection: Connection, table_id: str, seat: int, player: str) -> None:
    """List a finished game as a player's, unless it is someone's, or they are in it already."""
    of_table = placings.c.table_id == table_id
    if player not in connection.scalars(select(placings.c.player).where(of_table)).all():
        free = of_table & (placings.c.number == seat) & placings.c.player.is_(None)
        connection.execute(update(placings).where(free).values(player=player))


def of_player(
    connection: Connection, player: str, before: str | None, most: int = PAGE, table: str = ""
) -> Page:
    query = select(placings, results.c.game, results.c.unrated).join_from(
        placings, results, placings.c.table_id == results.c.table_id
    )
    own = query.where(placings.c.player == player)
    if table:
        if not (table.isalnum() and len(table) <= 40):
            raise MalformedError('"table" must be the id of a table')
        own = own.where(placings.c.table_id == table)
    return _page(connection, own, placings.c.ended_at, placings.c.table_id, before, most)


def of_club(connection: Connection, club: str, season: int, before: str | None) -> Page:
    query = select(results).where(results.c.club == club, results.c.season == season)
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
    personal = ("seat", "result", "rating", "accuracy", "against")
    games = [
        PastGame(
            table=row.table_id,
            game=row.game,
            ended=datetime.fromtimestamp(row.ended_at, UTC).isoformat(timespec="seconds"),
            seats=seats[row.table_id],
            unrated=row.unrated,
            **{name: getattr(row, name, None) for name in personal},
        )
        for row in shown
    ]
    return Page(games, f"{shown[-1].ended_at!r}_{shown[-1].table_id}" if rows[most:] else None)


def _read_cursor(cursor: str) -> tuple[float, str]:
    when, _, table_id = cursor.partition("_")
    if not (when.replace(".", "", 1).isdecimal() and table_id.isalnum() and len(cursor) < 80):
        raise MalformedError('"before" must be the "next" of an earlier page')
    return float(when), table_id


def _seats(connection: Connection, table_ids: Sequence[str]) -> dict[str, list[Participant]]:
    seats = defaultdict(list)
    query = select(placings).where(placings.c.table_id.in_(table_ids)).order_by("number")
    for it in connection.execute(query):
        seats[it.table_id].append(Participant(it.name, it.bot, it.side, it.result, it.left_early))
    return seats


def form(connection: Connection, player: str) -> dict[str, Form]:
    """Over the latest games. Practice counts for nothing."""
    columns = placings.c.result, placings.c.against, placings.c.rating, placings.c.accuracy
    query = (
        select(results.c.game, results.c.unrated, *columns)
        .join_from(placings, results, placings.c.table_id == results.c.table_id)
        .where(placings.c.player == player)
        .order_by(placings.c.ended_at.desc())
        .limit(FORM_GAMES)
    )
    by_game = defaultdict(list)
    for row in reversed(connection.execute(query).all()):
        if row.unrated != "practice" and row.result != "called-off":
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
