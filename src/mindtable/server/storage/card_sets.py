"""The statements for players' card sets. Each runs inside a transaction that the store opens."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from mindtable.core.reading import size_words
from mindtable.core.words import say
from mindtable.core.workshop import Draft
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import MAX_DRAFT_BYTES, MAX_KINDS, MAX_SETS
from mindtable.server.model import drafts
from mindtable.server.model.history import moment
from mindtable.server.model.tokens import is_id, new_id
from mindtable.server.storage import pictures, players, queries, schema
from mindtable.server.storage.schema import card_sets, playtests, set_pictures


class Kept(NamedTuple):
    id: str
    game: str
    revision: int
    link: str | None
    changed_at: float
    draft: Draft


def _all(connection: Connection, *which: ColumnElement[bool], lock: bool = False) -> list[Kept]:
    query = select(*card_sets.c[Kept._fields]).where(*which).order_by(card_sets.c.changed_at.desc())
    rows = connection.execute(query.with_for_update(key_share=True) if lock else query)
    return [Kept._make([*row[:-1], msgspec.json.decode(row.draft, type=Draft)]) for row in rows]


def of_player(connection: Connection, player: str) -> list[Kept]:
    """Newest first."""
    return _all(connection, card_sets.c.player == player)


def with_tests(connection: Connection, player: str) -> list[dict[str, Any]]:
    """All that is kept of their sets."""
    query = select(playtests).join(card_sets).where(card_sets.c.player == player)
    tests = {row.set_id: row.state for row in connection.execute(query)}
    return [
        it._asdict() | {"changed_at": moment(it.changed_at), "play_tests": tests.get(it.id)}
        for it in of_player(connection, player)
    ]


def find(connection: Connection, player: str, set_id: str, lock: bool = False) -> Kept | None:
    theirs = card_sets.c.id == set_id, card_sets.c.player == player
    return next(iter(_all(connection, *theirs, lock=lock)), None) if is_id(set_id) else None


def own(connection: Connection, player: str, set_id: str, lock: bool = False) -> Kept:
    if kept := find(connection, player, set_id, lock):
        return kept
    raise RefusedError(404, "no_set", say("refusals:no-set"))


def shared(connection: Connection, link: str) -> Kept | None:
    return next(iter(_all(connection, card_sets.c.link == link)), None) if is_id(link) else None


def count(connection: Connection, player: str) -> int:
    return connection.scalar(select(func.count()).where(card_sets.c.player == player)) or 0


def require_room(connection: Connection, player: str) -> None:
    if count(connection, player) >= MAX_SETS:
        raise wrong_moment("full", say("refusals:too-many-sets", most=MAX_SETS))


def require_space(connection: Connection, space: int, more: int) -> None:
    """The whole site's. A set counts as the most that it can grow to, so no edit is refused."""
    used = connection.scalar(select(func.sum(schema.pictures.c.size))) or 0
    sets = connection.scalar(select(func.count()).select_from(card_sets)) or 0
    if used + sets * MAX_DRAFT_BYTES + more > space:
        raise wrong_moment("workshop_full", say("refusals:workshop-full"))


def add_picture(connection: Connection, player: str, data: bytes, space: int) -> str:
    _lock(connection, player)
    require_space(connection, space, len(data))
    return pictures.add(connection, player, data)


def add(connection: Connection, player: str, set_id: str, game: str, draft: Draft) -> Kept:
    """A repeat of the request has the same id, and gets the set that the first one made."""
    _lock(connection, player)
    if kept := find(connection, player, set_id):
        return kept
    require_room(connection, player)
    kept = Kept(set_id, game, 1, None, time.time(), draft)
    row = kept._asdict() | {"player": player, "draft": _stored(draft)}
    connection.execute(insert(card_sets), row)
    _hold(connection, player, kept)
    return kept


def _lock(connection: Connection, player: str) -> None:
    """So that limits hold across servers, and nothing is kept for a player who has just gone."""
    queries.lock_people(connection)
    players.read(connection, player)


def edit(
    connection: Connection,
    player: str,
    set_id: str,
    edits: Sequence[drafts.Edit],
    revision: int | None = None,
) -> Kept:
    kept = own(connection, player, set_id, lock=True)
    if revision not in (None, kept.revision):
        raise wrong_moment("stale", say("refusals:set-changed"))
    draft = drafts.edited(kept.draft, edits)
    if (text := _stored(draft)) == msgspec.json.encode(kept.draft).decode():
        return kept
    kept = kept._replace(revision=kept.revision + 1, changed_at=time.time(), draft=draft)
    _change(connection, set_id, revision=kept.revision, changed_at=kept.changed_at, draft=text)
    _hold(connection, player, kept)
    return kept


def _hold(connection: Connection, player: str, kept: Kept) -> None:
    """Only their own pictures, or anyone who has seen one could keep it from being deleted."""
    owners = pictures.owners(connection, drafts.photos_in(kept.draft.cards))
    pictures.hold(connection, set_pictures, kept.id, {it for it in owners if owners[it] == player})


def _stored(draft: Draft) -> str:
    if len(draft.cards) > MAX_KINDS:
        raise wrong_moment("full", say("refusals:too-many-kinds", most=MAX_KINDS))
    if len(data := msgspec.json.encode(draft)) > MAX_DRAFT_BYTES:
        raise wrong_moment("full", say("refusals:set-too-large", most=size_words(MAX_DRAFT_BYTES)))
    return data.decode()


def _change(connection: Connection, set_id: str, **values: Any) -> None:
    connection.execute(update(card_sets).where(card_sets.c.id == set_id).values(values))


def share(connection: Connection, player: str, set_id: str, is_shared: bool) -> Kept:
    kept = own(connection, player, set_id, lock=True)
    link = (kept.link or new_id()) if is_shared else None
    _change(connection, set_id, link=link)
    return kept._replace(link=link)


def remove(connection: Connection, player: str, set_id: str) -> None:
    own(connection, player, set_id, lock=True)
    pictures.hold(connection, set_pictures, set_id, set())
    connection.execute(delete(card_sets).where(card_sets.c.id == set_id))


def pass_on(connection: Connection, guest: str, heir: str) -> None:
    """With their pictures, and whatever the limits."""
    for table in (card_sets, schema.pictures):
        connection.execute(update(table).where(table.c.player == guest).values(player=heir))


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(card_sets).where(card_sets.c.player == player))
