"""A club's results, which are facts about its games: nothing that anyone does later alters them."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select

from mindtable.server.model.history import Meeting, Standing, Tally, ranked
from mindtable.server.model.results import Outcome, Placing
from mindtable.server.storage import members
from mindtable.server.storage.schema import scores


def keep(
    connection: Connection, club: str, season: int, outcome: Outcome, placings: Sequence[Placing]
) -> None:
    """Wins over bots alone are cheap, so a game counts only with two people in it."""
    members.touch(connection, club)
    people = sum(
        not (dealt.bot and end.bot)
        for dealt, end in zip(outcome.dealt, outcome.placings, strict=False)
    )
    shared = {"table_id": outcome.table, "season": season, "game": outcome.game}
    for it in placings if people > 1 else ():
        if it.player and it.counts:
            place = members.enter(connection, club, it.player).id
            own = {"place": place, "player": it.player, "side": it.side, "result": it.result}
            connection.execute(insert(scores), shared | own)


def of_season(
    connection: Connection, places: Sequence[members.Place], season: int
) -> list[Standing]:
    """Of all who played in it, whether or not they are members now."""
    kinds = scores.c.place, scores.c.game, scores.c.result
    query = select(*kinds, func.count()).group_by(*kinds)
    theirs = scores.c.place.in_([it.id for it in places]), scores.c.season == season
    games: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
    totals: dict[str, Tally] = defaultdict(Tally)
    for place, game, result, count in connection.execute(query.where(*theirs)):
        games[place][game].add(result, count)
        totals[place].add(result, count)
    played = sorted((it for it in places if it.id in games), key=lambda it: it.name.casefold())
    return ranked(
        Standing(it.id, it.player, it.name, totals[it.id], {**games[it.id]}) for it in played
    )


def meetings(connection: Connection, place: str, season: int, game: str) -> list[Meeting]:
    """With each other member, at one game or at all."""
    own, other = scores.alias(), scores.alias()
    kinds = other.c.place, own.c.side == other.c.side, own.c.result, other.c.result
    query = (
        select(*kinds, func.count())
        .join_from(own, other, (own.c.table_id == other.c.table_id) & (other.c.place != place))
        .where(
            own.c.place == place, own.c.season == season, *([own.c.game == game] if game else [])
        )
        .group_by(*kinds)
    )
    met: dict[str, Meeting] = {}
    for whom, partners, result, theirs, count in connection.execute(query):
        meeting = met.setdefault(whom, Meeting(whom, Tally(), Tally(), 0))
        if not partners and result == theirs == "loss":
            meeting.outplayed += count
        else:
            (meeting.partners if partners else meeting.rivals).add(result, count)
    return [*met.values()]
