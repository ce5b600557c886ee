"""The statements for designers' pictures. Each runs inside a transaction that the store opens.

A picture is one player's. It lasts while a set or a table holds it, and for a while after.
"""

import hmac
import time
from collections.abc import Collection

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from mindtable.core.words import say
from mindtable.server.errors import wrong_moment
from mindtable.server.limits import MAX_LOOSE_PICTURES, MAX_PICTURES
from mindtable.server.storage.devices import site_of
from mindtable.server.storage.schema import picture_files, pictures, set_pictures, table_pictures

AT_ONCE = 10  # more would keep a move waiting

_IN_A_SET = exists().where(set_pictures.c.picture == pictures.c.id)
_LOOSE = ~_IN_A_SET & ~exists().where(table_pictures.c.picture == pictures.c.id)


def add(connection: Connection, player: str, data: bytes) -> str:
    """The same picture has one id for each player, which does not tell who they are."""
    secret = site_of(connection).secret.encode()
    photo = hmac.digest(secret, player.encode() + data, "sha256")[:16].hex()
    if not _touch(connection, [photo]):
        row = {"id": photo, "player": player, "size": len(data), "used_at": time.time()}
        connection.execute(insert(pictures), row)
        connection.execute(insert(picture_files), {"picture": photo, "data": data})
    loose = select(pictures.c.id).where(pictures.c.player == player, _LOOSE)
    oldest = loose.order_by(pictures.c.used_at.desc()).offset(MAX_LOOSE_PICTURES).limit(AT_ONCE)
    connection.execute(delete(pictures).where(pictures.c.id.in_(oldest)))
    return photo


def require_room(connection: Connection, player: str, more: int) -> None:
    held = select(func.count()).select_from(pictures).where(pictures.c.player == player, _IN_A_SET)
    if more and connection.execute(held).scalar_one() + more > MAX_PICTURES:
        raise wrong_moment("full", say("refusals:too-many-pictures", most=MAX_PICTURES))


def owners(connection: Connection, photos: Collection[str]) -> dict[str, str]:
    """Of those that are still kept."""
    query = select(pictures.c.id, pictures.c.player).where(pictures.c.id.in_(photos))
    return {row.id: row.player for row in connection.execute(query)}


def read(connection: Connection, photos: Collection[str]) -> dict[str, bytes]:
    query = select(picture_files).where(picture_files.c.picture.in_(photos))
    return {row.picture: row.data for row in connection.execute(query)}


def of_player(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(pictures.c.id).where(pictures.c.player == player)))


def hold(connection: Connection, uses: Table, holder: str, photos: set[str]) -> None:
    """A set or a table now has just those."""
    own = uses.c.holder == holder
    held = set(connection.scalars(select(uses.c.picture).where(own)))
    if left := held - photos:
        connection.execute(delete(uses).where(own, uses.c.picture.in_(left)))
        _touch(connection, left)
    if (new := photos - held) and (found := _touch(connection, new)):
        connection.execute(insert(uses), [{"holder": holder, "picture": it} for it in found])


def _touch(connection: Connection, photos: Collection[str]) -> list[str]:
    """Returns those that are kept. Nothing can delete them until the transaction ends."""
    now = update(pictures).where(pictures.c.id.in_(photos)).values(used_at=time.time())
    return list(connection.scalars(now.returning(pictures.c.id)))


def delete_loose(connection: Connection, before: float) -> int:
    return _delete_some(connection, (pictures.c.used_at < before) & _LOOSE)


def delete_theirs(connection: Connection, player: str) -> int:
    return _delete_some(connection, pictures.c.player == player)


def _delete_some(connection: Connection, which: ColumnElement[bool]) -> int:
    some = select(pictures.c.id).where(which).limit(AT_ONCE)
    return connection.execute(delete(pictures).where(pictures.c.id.in_(some), which)).rowcount
