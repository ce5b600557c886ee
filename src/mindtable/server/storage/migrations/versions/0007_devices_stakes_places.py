"""Devices, replays' own ids, what each player has at stake, and places in clubs.

Ratings are worked out again from the results, since a loss could gain.
"""

import json
import secrets
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter
from typing import Any

import sqlalchemy as sa
from alembic import op

from mindtable.games import GAMES, rulebook
from mindtable.server.model.names import distinct_name
from mindtable.server.model.ratings import Rating, after, anchor, score_of
from mindtable.server.model.tokens import new_id, new_replay_id

revision = "0007"
down_revision = "0006"

Row = sa.Row[Any]


def upgrade() -> None:
    _add_columns()
    _add_tables()
    connection, schema = op.get_bind(), sa.MetaData()
    schema.reflect(connection)
    old = _Old(connection, schema)
    old.insert("site", [{"id": new_id(8), "secret": secrets.token_hex(32)}])
    ids = [it.id for it in old.read("tables", "id")]
    old.update("tables", [{"_id": it, "replay": new_replay_id()} for it in ids])
    op.create_index("ix_tables_replay", "tables", ["replay"], unique=True)
    op.execute("UPDATE tables SET sealed = true WHERE opening IS NOT NULL")
    seats = old.by_table("seats", "seat", "name", "bot", "player")
    old.update("tables", [*_stakes(old, seats)])
    _borrowed_names(old, seats)
    _rate_again(old, seats)
    _places(old)
    op.drop_table("members")


def _add_columns() -> None:
    default: Any
    lists = ("stakes", "awaited", "gone", "forfeited", "calling_off", "asking")
    for table, names, kind, default in (
        ("tables", lists, sa.JSON(), "[]"),
        ("tables", ["borrowed"], sa.JSON(), "{}"),
        ("tables", ["replay"], sa.Text(), ""),
        ("tables", ["due_at"], sa.Double(), None),
        ("tables", ["stalled_at"], sa.Integer(), None),
        ("tables", ["sealed"], sa.Boolean(), sa.false()),
        ("tables", ["rewrites"], sa.Integer(), "0"),
        ("seats", ["earlier"], sa.JSON(), "[]"),
        ("seats", ["went_home"], sa.Boolean(), sa.false()),
        ("players", ["has_phrase", "retired"], sa.Boolean(), sa.false()),
        ("seats", ["face"], sa.Text(), None),
        ("players", ["heir", "face"], sa.Text(), None),
        ("placings", ["points", "doubt", "score"], sa.Double(), None),
        ("placings", ["change"], sa.Integer(), None),
        ("placings", ["unrated"], sa.Text(), None),
        ("placings", ["repeated"], sa.Boolean(), sa.false()),
        ("clubs", ["revision"], sa.Integer(), "0"),
    ):
        for name in names:
            column = sa.Column(name, kind, nullable=default is None, server_default=default)
            op.add_column(table, column)
    op.create_index("ix_tables_due_at", "tables", ["due_at"])


def _add_tables() -> None:
    def text(
        name: str, parent: str = "", *, primary_key: bool = False, nullable: bool = False
    ) -> sa.Column[Any]:
        keys = [sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")] if parent else []
        return sa.Column(name, sa.Text, *keys, primary_key=primary_key, nullable=nullable)

    def number(name: str, kind: type = sa.Double, nullable: bool = False) -> sa.Column[Any]:
        return sa.Column(name, kind, nullable=nullable)

    op.create_table("site", text("id", primary_key=True), text("secret"))
    op.create_table(
        "devices",
        *(
            text("id", primary_key=True),
            text("player", "players"),
            text("secret_hash"),
            text("label"),
        ),
        *(number("created_at"), number("seen_at")),
    )
    op.create_table(
        "places",
        *(text("id", primary_key=True), text("club", "clubs"), text("player", nullable=True)),
        *(text("name"), text("status"), number("joined_at")),
    )
    op.create_table(
        "claims",
        *(text("place", "places", primary_key=True), text("player", "players", primary_key=True)),
        *(number("asked_at"), number("lost_at", nullable=True)),
    )
    op.create_table(
        "scores",
        *(
            text("place", "places", primary_key=True),
            text("table_id", primary_key=True),
            text("player", nullable=True),
        ),
        *(number("season", sa.Integer), text("game"), number("side", sa.Integer), text("result")),
    )
    op.create_table(
        "codes",
        *(text("code_hash", primary_key=True), text("player", "players", nullable=True)),
        *(text("table_id", "tables", nullable=True), text("name", nullable=True)),
        *(text("place", "places", nullable=True), number("expires_at")),
    )
    for table, columns, unique in (
        ("devices", ["player"], False),
        ("devices", ["secret_hash"], True),
        ("places", ["club"], False),
        ("places", ["player"], False),
        ("claims", ["player"], False),
        ("scores", ["place", "season", "game", "result"], False),
        ("scores", ["table_id"], False),
        ("scores", ["player"], False),
    ):
        op.create_index(f"ix_{table}_{columns[0]}", table, columns, unique=unique)


class _Old:
    """The tables as they are at this revision."""

    def __init__(self, connection: sa.Connection, schema: sa.MetaData) -> None:
        self._connection, self._tables = connection, schema.tables

    def read(self, name: str, *columns: str, where: str = "true") -> list[Row]:
        """JSON comes as text, so that one damaged table stops no other."""
        table = self._tables[name]
        wanted = (table.c[it] for it in columns or table.c.keys())
        plain = (
            it.cast(sa.Text).label(it.name) if isinstance(it.type, sa.JSON) else it for it in wanted
        )
        return list(self._connection.execute(sa.select(*plain).where(sa.text(where))))

    def by_table(self, name: str, *columns: str) -> dict[str, list[Row]]:
        found = defaultdict(list)
        for row in sorted(self.read(name, "table_id", *columns), key=attrgetter(columns[0])):
            found[row.table_id].append(row)
        return found

    def insert(self, name: str, rows: list[dict[str, Any]]) -> None:
        if rows:
            self._connection.execute(self._tables[name].insert(), rows)

    def update(self, name: str, rows: list[dict[str, Any]]) -> None:
        """Each row has its key's columns, with `_` before their names."""
        table = self._tables[name]
        own = (column == sa.bindparam(f"_{column.name}") for column in table.primary_key)
        if rows:
            self._connection.execute(table.update().where(*own), rows)


def _parsed(text: str | None, kind: type) -> Any:
    try:
        value = json.loads(text or "")
    except ValueError:
        return kind()
    return value if isinstance(value, kind) else kind()


def _stakes(old: _Old, seats: dict[str, list[Row]]) -> Iterator[dict[str, Any]]:
    """A game under way that hints or a change of seats had made unrated stays so."""
    ended = {it.table_id: it.unrated for it in old.read("results", "table_id", "unrated")}
    columns = "id", "unrated", "practice", "departed"
    for table in old.read("tables", *columns, where="opening IS NOT NULL"):
        why = table.unrated
        stakes = [
            {"name": it.name, "bot": it.bot, "player": it.player, "no_gain": why, "no_loss": why}
            for it in seats[table.id]
        ]
        for gone in _parsed(table.departed, list):
            seat = gone.get("seat") if isinstance(gone, dict) else None
            if isinstance(seat, int) and 0 <= seat < len(stakes) and gone.get("reason") == "left":
                player = gone.get("player") and str(gone["player"])
                who = {"name": gone.get("name"), "bot": None, "player": player}
                stakes[seat] = who | {"left": True, "no_loss": None if why == "seats" else why}
        players = [it["player"] for it in stakes if it["player"]]
        flaw = "no-player" if not players else "twice" if len({*players}) < len(players) else None
        unrated = "practice" if table.practice else ended.get(table.id) or flaw
        yield {"_id": table.id, "unrated": unrated, "stakes": [] if table.id in ended else stakes}


def _borrowed_names(old: _Old, seats: dict[str, list[Row]]) -> None:
    """A table that took up a replay has that game's deal, and may have its players' names."""

    def deal_of(table: Row) -> str:
        return json.dumps(_parsed(table.opening, dict) | {"names": None}, sort_keys=True)

    practice = old.read("tables", "id", "opening", where="practice")
    owners: dict[str, dict[str, str]] = {deal_of(table): {} for table in practice}
    for table in old.read("tables", "id", "opening", where="opening IS NOT NULL") if owners else ():
        if (deal := deal_of(table)) in owners:
            owners[deal] |= {it.name: it.player for it in seats[table.id] if it.player}
    borrowed = {table.id: owners[deal_of(table)] for table in practice}
    old.update("tables", [{"_id": table, "borrowed": names} for table, names in borrowed.items()])
    visits = {(table, player) for table, names in borrowed.items() for player in names.values()}
    visits -= {(it.table_id, it.player) for it in old.read("visits")}
    old.insert("visits", [{"table_id": it, "player": who, "came_at": 0.0} for it, who in visits])


def _rate_again(old: _Old, seats: dict[str, list[Row]]) -> None:
    """A rating some of whose games have been deleted stays as it is."""
    results = sorted(old.read("results"), key=lambda it: (it.ended_at, it.table_id))
    columns = "number", "seat", "side", "bot", "player", "result", "left_early", "rating"
    placings = old.by_table("placings", *columns)
    rules = {it.id: it.rules for it in old.read("tables", "id", "rules")}
    stored = {(it.player, it.game): it for it in old.read("ratings")}
    counts = Counter(
        (it.player, result.game)
        for result in results
        for it in placings[result.table_id]
        if it.rating is not None
    )
    whole = {key: Rating() for key, it in stored.items() if counts[key] == it.games}
    changed = []
    for result in results:
        rows, game = placings[result.table_id], result.game
        players = [it.player for it in seats[result.table_id] if it.player]
        why = "twice" if len({*players}) < len(players) else None
        with suppress(TypeError):  # of damaged rules
            if game in GAMES and rulebook(game).cuts_short(_parsed(rules[result.table_id], dict)):
                why = "rules"
        faced = _faced(game, rows, whole, stored)
        seated = [it for it in rows if not it.left_early]
        sides, is_rated = len({it.side for it in seated}), any(it.rating is not None for it in rows)
        for it in rows:
            own, counted = whole.get((it.player, game)), faced[it.seat]
            row = {
                "rating": it.rating,
                "change": None,
                "score": None,
                "points": None,
                "doubt": None,
            }
            row["unrated"] = (result.unrated or "no-player") if it.rating is None else None
            if is_rated:
                row |= {"points": counted.points, "doubt": counted.doubt}
            if it.rating is not None and own and why:
                row |= {"rating": None, "unrated": why}
            elif it.rating is not None:
                row["score"] = score = score_of(it.result, [seat.result for seat in seated], sides)
                if own:
                    new = whole[it.player, game] = after(own, it.seat, faced, sides, score)
                    row |= {
                        "rating": round(new.points),
                        "change": round(new.points) - round(own.points),
                    }
            changed.append(row | {"_table_id": result.table_id, "_number": it.number})
    old.update("placings", changed)
    rated = [{"_player": who, "_game": game} | it._asdict() for (who, game), it in whole.items()]
    old.update("ratings", rated)
    op.execute("DELETE FROM ratings WHERE games = 0")


def _faced(
    game: str, rows: list[Row], whole: dict[Any, Rating], stored: dict[Any, Row]
) -> list[Rating]:
    """What each seat counts at. Whoever left one comes after its bot, and so replaces it."""
    bots = rulebook(game).bots if game in GAMES else None
    anchors = {**bots.ratings, **bots.first_ratings} if bots else {}
    by_seat = {}
    for it in rows:
        if it.bot:
            by_seat[it.seat] = anchor(anchors.get(it.bot, Rating().points))
        elif (key := (it.player, game)) in stored and key not in whole:
            by_seat[it.seat] = Rating(it.rating or stored[key].points, stored[key].doubt)
        else:
            by_seat[it.seat] = whole.get(key, Rating())
    return [by_seat[seat] for seat in sorted(by_seat)]


def _places(old: _Old) -> None:
    """For each member, and for anyone else who has played at a club's tables."""
    names = {it.id: it.name for it in old.read("players", "id", "name")}
    clubs = {it.id: it for it in old.read("clubs")}
    places: dict[str, dict[str, dict[str, Any]]] = {club: {} for club in clubs}

    def place_of(club: str, player: str, status: str, at: float) -> str:
        if player not in (known := places[club]):
            name = distinct_name(names[player], (it["name"] for it in known.values()))
            row = {"id": new_id(), "club": club, "player": player, "name": name}
            known[player] = row | {"status": status, "joined_at": at}
        return str(known[player]["id"])

    for it in sorted(old.read("members"), key=lambda it: it.joined_at):
        place_of(it.club, it.player, "removed" if it.removed else "member", it.joined_at)
    placings = old.by_table("placings", "number", "side", "bot", "player", "result")
    scores = []
    for game in sorted(old.read("results", where="club IS NOT NULL"), key=lambda it: it.ended_at):
        people = [it for it in placings[game.table_id] if not it.bot and it.result != "called-off"]
        if game.club in clubs and game.season and len(people) > 1 and game.unrated != "practice":
            for it in people:
                if it.player in names:
                    place = place_of(game.club, it.player, "guest", game.ended_at)
                    facts = {"table_id": game.table_id, "season": game.season, "game": game.game}
                    own = {"place": place, "player": it.player, "side": it.side}
                    scores.append(facts | own | {"result": it.result})
    old.insert("places", [row for known in places.values() for row in known.values()])
    old.insert("scores", scores)
    # Two servers could let an owner and their heir leave at once.
    for club, known in places.items():
        members = [player for player, it in known.items() if it["status"] == "member"]
        if members and clubs[club].owner not in members:
            old.update("clubs", [{"_id": club, "owner": members[0]}])
