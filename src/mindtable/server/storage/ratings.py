"""The statements for ratings. A rating follows from its player's stored results, and no others."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, delete, func, select, update

from mindtable.server.model.ratings import Rating, after
from mindtable.server.storage.queries import put
from mindtable.server.storage.schema import placings, ratings, results

_WITH_RESULTS = placings.join(results, placings.c.table_id == results.c.table_id)
_NOT_RATED = {"score": None, "rating": None, "change": None}
_CHANGE = update(placings).where(
    placings.c.table_id == bindparam("of"), placings.c.number == bindparam("at")
)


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
    theirs = select(placings.c.table_id).where(placings.c.player == heir).correlate(None)
    met = placings.c.player == guest, placings.c.table_id.in_(theirs)
    shared = {*connection.scalars(select(placings.c.table_id).where(*met))}
    for game, rows in by_game.items():
        kept = max(rows, key=lambda it: (it.games, -it.points))
        other = guest if kept.player == heir else heir
        outranked.add((other, game))
        keep(connection, heir, game, Rating(kept.points, kept.doubt, kept.games))
        rated = _rated(connection, kept.player, game)
        _unrate(connection, _rated(connection, other, game), "merged")
        # Gains with or against oneself go too, unless old games were deleted and the rest cannot
        # be added up. Losses stay, or seating a guest of one's own would be a way to void them.
        own = {it for it in rated if it.table_id in shared and _gained(it)}
        if own and len(rated) == kept.games:
            _unrate(connection, own, "twice")
            _add_up(connection, kept.player, game, heir)
    _list_once(connection, guest, heir, shared)
    connection.execute(update(placings).where(placings.c.player == guest).values(player=heir))
    return outranked


def _gained(placing: Row[Any]) -> bool:
    return bool(placing.result == "win" or (placing.change or 0) > 0)


def _list_once(connection: Connection, guest: str, heir: str, shared: Collection[str]) -> None:
    """A game that both played is listed as the one whom it still rates had it, or else the heir."""
    both = select(placings).where(placings.c.player.in_([guest, heir]), ~placings.c.repeated)
    rows = [it for it in connection.execute(both) if it.table_id in shared] if shared else []
    rows.sort(key=lambda it: (it.score is not None, it.player == heir))
    listed = {it.table_id: it for it in rows}
    _change(connection, [(it, {"repeated": True}) for it in rows if listed[it.table_id] is not it])


def _rated_query(player: str, game: str) -> Select[Any]:
    own = placings.c.player == player, results.c.game == game, placings.c.score.is_not(None)
    return select(placings).select_from(_WITH_RESULTS).where(*own)


def _rated(connection: Connection, player: str, game: str) -> Sequence[Row[Any]]:
    """Oldest first."""
    return connection.execute(_rated_query(player, game).order_by(placings.c.ended_at)).all()


def _change(connection: Connection, changes: Sequence[tuple[Row[Any], Mapping[str, Any]]]) -> None:
    """In one statement, since every table's moves wait for a merge."""
    if rows := [{"of": it.table_id, "at": it.number, **values} for it, values in changes]:
        connection.execute(_CHANGE, rows)


def _unrate(connection: Connection, rows: Iterable[Row[Any]], why: str) -> None:
    _change(connection, [(row, {"unrated": why, **_NOT_RATED}) for row in rows])


def _add_up(connection: Connection, player: str, game: str, heir: str) -> None:
    """The heir's rating, from that player's results."""
    played = _rated_query(player, game).with_only_columns(placings.c.table_id).correlate(None)
    facts = placings.c.table_id, placings.c.side, placings.c.points, placings.c.doubt
    query = select(*facts).where(placings.c.table_id.in_(played), ~placings.c.left_early)
    seated = defaultdict(list)
    for it in connection.execute(query.order_by(placings.c.seat)):
        seated[it.table_id].append(it)
    rating, changes = Rating(), []
    for row in _rated(connection, player, game):
        seats = seated[row.table_id]
        faced, sides = [Rating(it.points, it.doubt) for it in seats], len({it.side for it in seats})
        old, rating = rating, after(rating, row.seat, faced, sides, row.score)
        changes.append((row, figures(old, rating)))
    _change(connection, changes)
    connection.execute(delete(ratings).where(ratings.c.player == heir, ratings.c.game == game))
    if changes:
        keep(connection, heir, game, rating)


def last_ended(connection: Connection, player: str) -> float:
    query = select(func.max(placings.c.ended_at)).where(placings.c.player == player)
    return connection.scalar(query) or 0.0
