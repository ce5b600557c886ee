"""The statements for ratings. A rating follows from its player's stored results, and no others."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from mindtable.server.model.ratings import Rating, after
from mindtable.server.storage.queries import put
from mindtable.server.storage.schema import placings, ratings, results

_WITH_RESULTS = placings.join(results, placings.c.table_id == results.c.table_id)
_NOT_RATED = {"score": None, "rating": None, "change": None}


def of(connection: Connection, game: str, ids: Collection[str]) -> dict[str, Rating]:
    query = select(ratings).where(ratings.c.game == game, ratings.c.player.in_(ids))
    return {it.player: Rating(it.points, it.doubt, it.games) for it in connection.execute(query)}


def keep(connection: Connection, player: str, game: str, rating: Rating) -> None:
    put(connection, ratings, player=player, game=game, **rating._asdict())


def figures(old: Rating, new: Rating) -> dict[str, int]:
    return {"rating": round(new.points), "change": round(new.points) - round(old.points)}


def merge(connection: Connection, guest: str, heir: str) -> set[tuple[str, str]]:
    """For each game, the rating that rests on more games stays; of equals, the lower.

    Adding them together would let someone play each game as a new guest, and bring in only the
    wins. Returns each player and game whose rating gave way.
    """
    by_game = defaultdict(list)
    for row in connection.execute(select(ratings).where(ratings.c.player.in_([guest, heir]))):
        by_game[row.game].append(row)
    connection.execute(delete(ratings).where(ratings.c.player == guest))
    outranked = set()
    met = select(placings.c.table_id).where(placings.c.player == guest)
    met = met.where(
        placings.c.table_id.in_(
            select(placings.c.table_id).where(placings.c.player == heir).correlate(None)
        )
    )
    shared = connection.scalars(met).all()
    for game, rows in by_game.items():
        kept = max(rows, key=lambda it: (it.games, -it.points))
        other = guest if kept.player == heir else heir
        outranked.add((other, game))
        keep(connection, heir, game, Rating(kept.points, kept.doubt, kept.games))
        rated = _rated(connection, kept.player, game)
        _unrate(connection, _rated(connection, other, game), "merged")
        # Wins over oneself go too, unless old games were deleted and the rest cannot be added up.
        if len(rated) == kept.games and (own := [it for it in rated if it.table_id in shared]):
            _unrate(connection, own, "twice")
            _add_up(connection, heir, game, [it for it in rated if it not in own])
    twice = placings.c.player == guest, placings.c.table_id.in_(shared)
    connection.execute(update(placings).where(*twice).values(repeated=True))
    connection.execute(update(placings).where(placings.c.player == guest).values(player=heir))
    return outranked


def _rated(connection: Connection, player: str, game: str) -> Sequence[Row[Any]]:
    """Oldest first."""
    query = select(placings).select_from(_WITH_RESULTS).order_by(placings.c.ended_at)
    own = placings.c.player == player, results.c.game == game, placings.c.score.is_not(None)
    return connection.execute(query.where(*own)).all()


def _change(connection: Connection, row: Row[Any], **values: object) -> None:
    own = placings.c.table_id == row.table_id, placings.c.number == row.number
    connection.execute(update(placings).where(*own).values(values))


def _unrate(connection: Connection, rows: Sequence[Row[Any]], why: str) -> None:
    for row in rows:
        _change(connection, row, unrated=why, **_NOT_RATED)


def _add_up(connection: Connection, player: str, game: str, rows: Sequence[Row[Any]]) -> None:
    rating = Rating()
    for row in rows:
        seated = select(placings).where(placings.c.table_id == row.table_id, ~placings.c.left_early)
        seats = connection.execute(seated.order_by(placings.c.seat)).all()
        faced, sides = [Rating(it.points, it.doubt) for it in seats], len({it.side for it in seats})
        old, rating = rating, after(rating, row.seat, faced, sides, row.score)
        _change(connection, row, **figures(old, rating))
    connection.execute(delete(ratings).where(ratings.c.player == player, ratings.c.game == game))
    if rows:
        keep(connection, player, game, rating)


def last_ended(connection: Connection, player: str) -> float:
    query = select(func.max(placings.c.ended_at)).where(placings.c.player == player)
    return connection.scalar(query) or 0.0
