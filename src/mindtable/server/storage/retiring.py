"""The end of a player, who is deleted or merged into another.

One transaction retires them, after which nothing can act as them. Their tables are then rewritten
one at a time, and a server that starts takes up any such work that was cut short.
"""

import secrets

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, delete, exists, select, update

from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.model import erasure, stakes
from mindtable.server.model.table import Table
from mindtable.server.storage import card_sets, devices, members, players, queries, ratings, schema
from mindtable.server.storage.schema import codes, moves, placings, reviews, tables, visits


def retire(connection: Connection, player: str, heir: str | None = None) -> None:
    queries.lock_people(connection)
    players.read(connection, player)
    blank = {"name": "", "puzzles": {}, "key_hash": secrets.token_hex(32)}
    players.change(connection, player, retired=True, heir=heir, face=None, **blank)
    theirs = schema.players.c.heir == player  # those who are still being merged into them
    connection.execute(update(schema.players).where(theirs).values(heir=heir))
    devices.sign_out_others(connection, player, None)
    members.forget(connection, player)
    card_sets.forget(connection, player)


def unfinished_tables(connection: Connection, guest: str, heir: str) -> list[Table]:
    """Those of either. Refuses if one sits in a game in which the other has a part."""
    both = {guest, heir}
    ids = {it for who in both for it in players.unfinished_tables(connection, who)}
    found = [it for table_id in sorted(ids) if (it := queries.table_or_none(connection, table_id))]
    for table in found:
        seated = {it.player for it in table.people.values()}
        if both & seated and both <= seated | {it.player for it in table.stakes}:
            detail = (
                "Both have a part in one game. Merge them once it is over."
                if table.opening
                else "Both have a seat in one lobby. Leave it in this browser first."
            )
            raise wrong_moment("same_game", detail)
    return found


def merge(connection: Connection, guest: str, heir: str, device: str) -> list[str]:
    """Of the guest's devices, only that one goes on. Returns the tables that have changed."""
    queries.lock_people(connection)
    unfinished = unfinished_tables(connection, guest, heir)
    going, staying = players.read(connection, guest), players.read(connection, heir)
    players.add_puzzles(connection, heir, msgspec.convert(going.puzzles, players.Puzzles))
    players.change(connection, heir, face=staying.face or going.face)
    members.merge(connection, guest, heir, staying.name)
    outranked = ratings.merge(connection, guest, heir)
    for table in unfinished:
        for number, stake in enumerate(table.stakes):
            # Or someone could start each game as a guest, and bring in only those that go well.
            if (stake.player, table.game) in outranked and not stake.no_gain:
                table = stakes.amended(table, number, no_gain="merged")
                queries.save(connection, table := replace(table, revision=table.revision + 1))
    card_sets.pass_on(connection, guest, heir)
    devices.pass_on(connection, device, heir)
    retire(connection, guest, heir)
    return [table.id for table in unfinished]


def retired(connection: Connection) -> list[str]:
    return list(connection.scalars(select(schema.players.c.id).where(schema.players.c.retired)))


def rewrite_table(connection: Connection, player: str, table_id: str) -> bool:
    """Returns whether the table is gone, since nobody else was ever at it."""
    queries.lock_people(connection)
    row = connection.execute(select(schema.players).where(schema.players.c.id == player)).first()
    theirs = (visits.c.table_id == table_id) & (visits.c.player == player)
    if not (row and connection.execute(delete(visits).where(theirs)).rowcount):
        return False
    try:
        stored = queries.load(connection, table_id, 0, 0)
    except RefusedError:  # too damaged to edit, or to be of use to anyone
        stored = None
    if not (stored and (table := stored.table)):
        return not row.heir and _delete(connection, table_id)
    members.touch(connection, table.club)
    if row.heir:
        rewrite = erasure.passing_to(row.heir, player)
        new = erasure.rewritten(table, rewrite)
    elif erasure.is_only_theirs(table, player):
        return _delete(connection, table_id)
    else:
        rewrite = erasure.erasing(player, table, stored.stints)
        new = erasure.without(table, player, rewrite)
    queries.save(connection, replace(new, revision=table.revision + 1), strict=False)
    if not row.heir:
        connection.execute(delete(reviews).where(reviews.c.table_id == table_id))
        connection.execute(
            delete(codes).where(codes.c.table_id == table_id, codes.c.name.not_in(new.names))
        )
    # Read again, now that the table is locked: a move may have come in meanwhile.
    for old in queries.stints_of(connection, table_id):
        if (stint := erasure.stint_rewritten(old, rewrite)) != old:
            move = (moves.c.table_id == table_id) & (moves.c.number == old.stint.move)
            connection.execute(update(moves).where(move).values(stint=stint))
    for it in connection.execute(select(placings).where(placings.c.table_id == table_id)).all():
        name, whose = rewrite(it.name, it.player)
        if (name, whose) != (it.name, it.player):
            own = (placings.c.table_id == table_id) & (placings.c.number == it.number)
            rating = it.rating if whose else None
            connection.execute(
                update(placings).where(own).values(name=name, player=whose, rating=rating)
            )
    queries.notify(connection, "", [table_id])
    return False


def _delete(connection: Connection, table_id: str) -> bool:
    gone = delete(tables).where(tables.c.id == table_id).returning(tables.c.club)
    members.touch(connection, connection.scalar(gone))
    return True


def finish(connection: Connection, player: str) -> None:
    """Once no table has them."""
    connection.execute(delete(schema.players).where(schema.players.c.id == player))


def delete_unseen(connection: Connection, before: float, most: int) -> int:
    """Those whose tables have all been deleted."""
    everyone = schema.players.c
    unseen = everyone.seen_at < before, ~exists().where(visits.c.player == everyone.id)
    gone = connection.scalars(select(everyone.id).where(*unseen, ~everyone.retired).limit(most))
    for player in (all_gone := gone.all()):
        retire(connection, player)
        finish(connection, player)
    return len(all_gone)
