"""The statements for devices and their codes. Each runs inside a transaction."""

import time
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, Row, bindparam, delete, insert, select, union_all, update

from mindtable.server.errors import RefusedError
from mindtable.server.limits import MAX_DEVICES
from mindtable.server.model.history import moment
from mindtable.server.model.keys import new_code, plain_code
from mindtable.server.model.tokens import digest, is_id, new_id
from mindtable.server.storage.schema import codes, devices, players, site

SEEN_SECONDS = 3600
REPEAT_SECONDS = 600

_FIND = select(devices).where(devices.c.secret_hash == bindparam("secret_hash"))


class Site(NamedTuple):
    id: str
    """Names the cookie, so that another database at the same address has its own."""
    secret: str


class Device(Struct):
    device: str
    label: str
    added: str
    seen: str
    this: bool


def site_of(connection: Connection) -> Site:
    return Site(*connection.execute(select(site.c.id, site.c.secret)).one())


def add(connection: Connection, player: str, secret_hash: str, label: str) -> None:
    """Past the limit, the one that has gone unused for longest makes way."""
    row = {"id": new_id(), "player": player, "secret_hash": secret_hash, "label": label}
    connection.execute(insert(devices), row | dict.fromkeys(["created_at", "seen_at"], time.time()))
    own = select(devices.c.id).where(devices.c.player == player).order_by(devices.c.seen_at.desc())
    if extra := connection.scalars(own).all()[MAX_DEVICES:]:
        connection.execute(delete(devices).where(devices.c.id.in_(extra)))


def find(connection: Connection, secret_hash: str) -> Row[Any] | None:
    row = connection.execute(_FIND, {"secret_hash": secret_hash}).first()
    if row and row.seen_at < (now := time.time()) - SEEN_SECONDS:
        connection.execute(update(players).where(players.c.id == row.player).values(seen_at=now))
        connection.execute(update(devices).where(devices.c.id == row.id).values(seen_at=now))
    return row


def just_added(connection: Connection, secret_hash: str) -> str | None:
    """The player of a device whose first reply may have been lost."""
    row = find(connection, secret_hash)
    return row.player if row and row.created_at > time.time() - REPEAT_SECONDS else None


def holders(connection: Connection, proofs: Collection[str]) -> dict[str, str]:
    """The player of each hash that is still that of a device's secret, or of a key."""
    query = union_all(
        select(devices.c.secret_hash, devices.c.player).where(devices.c.secret_hash.in_(proofs)),
        select(players.c.key_hash, players.c.id).where(players.c.key_hash.in_(proofs)),
    )
    return {row[0]: row[1] for row in connection.execute(query)}


def of_player(connection: Connection, player: str, this: str | None) -> list[Device]:
    query = select(devices).where(devices.c.player == player).order_by(devices.c.created_at)
    return [
        Device(it.id, it.label, moment(it.created_at), moment(it.seen_at), it.id == this)
        for it in connection.execute(query)
    ]


def sign_out(connection: Connection, player: str, device: str) -> None:
    _sign_out(connection, player, devices.c.id == (device if is_id(device) else ""))


def sign_out_others(connection: Connection, player: str, kept: str | None) -> None:
    _sign_out(connection, player, devices.c.id != (kept or ""))


def _sign_out(connection: Connection, player: str, which: Any) -> None:
    connection.execute(delete(devices).where(devices.c.player == player, which))
    connection.execute(delete(codes).where(codes.c.player == player))  # it may have made one


def pass_on(connection: Connection, device: str, heir: str) -> None:
    connection.execute(update(devices).where(devices.c.id == device).values(player=heir))


def add_code(connection: Connection, seconds: float, **purpose: str) -> str:
    """For a `player`, whose earlier code it replaces; or for a seat, or a place in a club."""
    code, now = new_code(), time.time()
    replaced = codes.c.player == purpose.get("player", "")
    connection.execute(delete(codes).where((codes.c.expires_at < now) | replaced))
    row = {"code_hash": digest(code), "expires_at": now + seconds}
    connection.execute(insert(codes).values(row | purpose))
    return code


def find_code(connection: Connection, typed: str) -> Row[Any] | None:
    fresh = (codes.c.code_hash == digest(plain_code(typed))) & (codes.c.expires_at > time.time())
    return connection.execute(select(codes).where(fresh)).first()


def no_code() -> RefusedError:
    return RefusedError(404, "no_code", "That link has been used, or is over a day old.")


def spend_code(connection: Connection, code_hash: str) -> bool:
    return bool(connection.execute(delete(codes).where(codes.c.code_hash == code_hash)).rowcount)
