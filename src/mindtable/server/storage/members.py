"""The statements for places in clubs. A place outlasts its player's stay, and holds its results.

Each runs inside a transaction that has called `queries.lock_people`, unless it only reads.
"""

import time
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Row, delete, exists, insert, select, update

from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import MAX_CLUBS, MAX_MEMBERS, MAX_WAITING
from mindtable.server.model.erasure import NOBODY
from mindtable.server.model.names import distinct_name
from mindtable.server.model.tokens import new_id
from mindtable.server.storage.queries import put
from mindtable.server.storage.schema import claims, clubs, places, players, scores

Place = Row[Any]
"""Its status is member, guest, removed or merged. A guest has played there, or was a member."""

_LIVE = places.c.status != "merged"


class Listed(Struct):
    id: str
    link: str
    name: str
    lost: bool = False
    """Their place went to another device, and they may take it back."""
    asked: int = 0
    """For its owner, how many say that they are a member on a new device."""


def of_player(connection: Connection, player: str) -> list[Listed]:
    club = select(clubs.c.id, clubs.c.link, clubs.c.name, clubs.c.owner).join_from(clubs, places)
    own = club.where(places.c.player == player, places.c.status == "member")
    lost = club.join(claims, claims.c.place == places.c.id).where(
        claims.c.player == player, claims.c.lost_at.is_not(None)
    )
    listed = {
        it.id: Listed(
            it.id,
            it.link,
            it.name,
            asked=len(asked(connection, it.id)) if it.owner == player else 0,
        )
        for it in connection.execute(own.order_by(places.c.joined_at)).all()
    }
    for it in connection.execute(lost):
        listed.setdefault(it.id, Listed(it.id, it.link, it.name, lost=True))
    return [*listed.values()]


def touch(connection: Connection, club: str | None) -> None:
    """Its pages are kept until this is called."""
    if club:
        later = update(clubs).values(revision=clubs.c.revision + 1)
        connection.execute(later.where(clubs.c.id == club))


def all_of(connection: Connection, club: str) -> list[Place]:
    """Longest-standing first."""
    query = select(places).where(places.c.club == club).order_by(places.c.joined_at, places.c.id)
    return list(connection.execute(query))


def place_of(connection: Connection, club: str, player: str | None) -> Place | None:
    own = places.c.club == club, places.c.player == (player or ""), _LIVE
    return connection.execute(select(places).where(*own)).first()


def member(connection: Connection, club: str, player: str | None) -> Place | None:
    place = place_of(connection, club, player)
    return place if place and place.status == "member" else None


def not_member() -> RefusedError:
    return RefusedError(403, "not_member", "That is for the club's members.")


def change(connection: Connection, place: Place, **values: object) -> None:
    connection.execute(update(places).where(places.c.id == place.id).values(values))
    touch(connection, place.club)


def _label(connection: Connection, club: str, name: str, own: str = "") -> str:
    """Namesakes are told apart by a number."""
    others = select(places.c.name).where(places.c.club == club, places.c.id != own)
    return distinct_name(name, connection.scalars(others))


def _name_of(connection: Connection, player: str) -> str:
    query = select(players.c.name).where(players.c.id == player, ~players.c.retired)
    if (name := connection.scalar(query)) is None:
        raise not_member()
    return str(name)


def enter(connection: Connection, club: str, player: str) -> Place:
    """Their place: a guest's, if they have had none."""
    if place := place_of(connection, club, player):
        return place
    name = _label(connection, club, _name_of(connection, player))
    row = {"id": new_id(), "club": club, "player": player, "name": name, "status": "guest"}
    return connection.execute(
        insert(places).returning(places), row | {"joined_at": time.time()}
    ).one()


def join(connection: Connection, club: str, player: str) -> None:
    place = enter(connection, club, player)
    _refuse_if_removed(place)
    if place.status != "member":
        admit(connection, place)
    _withdraw(connection, club, player)


def admit(connection: Connection, place: Place) -> None:
    if sum(it.status == "member" for it in all_of(connection, place.club)) >= MAX_MEMBERS:
        raise wrong_moment("full", f"A club can have {MAX_MEMBERS} members.")
    _require_room(connection, place.player)
    change(connection, place, status="member", joined_at=time.time())


def restore(connection: Connection, club: str, player: str) -> None:
    """Undo a removal."""
    place = place_of(connection, club, player)
    if not place or place.status == "guest":
        raise wrong_moment("not_removed", "The club has removed nobody of that id.")
    if place.status == "removed":
        admit(connection, place)


def _require_room(connection: Connection, player: str) -> None:
    if sum(not it.lost for it in of_player(connection, player)) >= MAX_CLUBS:
        raise wrong_moment("full", f"A player can be in {MAX_CLUBS} clubs.")


def _refuse_if_removed(place: Place | None) -> None:
    if place and place.status == "removed":
        raise RefusedError(403, "removed", "The club's owner has removed you.")


def leave(connection: Connection, club: str, player: str) -> None:
    """An owner's club goes to the longest-standing member. With none, it is no more."""
    _withdraw(connection, club, player)
    if (place := member(connection, club, player)) is None:
        return
    change(connection, place, status="guest")
    if heir := next((it for it in all_of(connection, club) if it.status == "member"), None):
        _pass_ownership(connection, club, player, heir.player)
    else:
        connection.execute(delete(clubs).where(clubs.c.id == club))


def _pass_ownership(connection: Connection, club: str, old: str | None, new: str) -> None:
    theirs = (clubs.c.id == club) & (clubs.c.owner == old)
    connection.execute(update(clubs).where(theirs).values(owner=new))


def _places_of(connection: Connection, player: str) -> list[Place]:
    return list(connection.execute(select(places).where(places.c.player == player)))


def rename(connection: Connection, player: str, name: str) -> None:
    for place in _places_of(connection, player):
        change(connection, place, name=_label(connection, place.club, name, place.id))


def _relabel(connection: Connection, place: Place, player: str) -> None:
    name = connection.scalar(select(players.c.name).where(players.c.id == player))
    change(connection, place, name=_label(connection, place.club, name or NOBODY, place.id))


def forget(connection: Connection, player: str) -> None:
    """Their results stay, with nothing to say whose they were."""
    for place in _places_of(connection, player):
        leave(connection, place.club, player)
        change(
            connection, place, player=None, name=_label(connection, place.club, NOBODY, place.id)
        )
    claimed = select(places, claims.c.lost_at).join_from(places, claims)
    for place in connection.execute(claimed.where(claims.c.player == player)).all():
        touch(connection, place.club)
        if place.lost_at and place.player:  # it may still have their name
            _relabel(connection, place, place.player)
    connection.execute(delete(claims).where(claims.c.player == player))
    connection.execute(update(scores).where(scores.c.player == player).values(player=None))


def merge(connection: Connection, guest: str, heir: str, name: str) -> None:
    both = guest, heir
    own_places = select(places.c.id).where(places.c.player.in_(both))
    connection.execute(
        delete(claims).where(claims.c.player.in_(both), claims.c.place.in_(own_places))
    )
    for place in _places_of(connection, guest):
        own = place_of(connection, place.club, heir) if place.status != "merged" else None
        change(connection, place, player=heir)
        _pass_ownership(connection, place.club, guest, heir)
        if own:
            _absorb(connection, own, place)
            status = max(own.status, place.status, key=["guest", "removed", "member"].index)
            change(connection, own, status=status)
    # Of two claims to one place, that of whoever had it first outranks the other.
    theirs = claims.alias()
    outranking = exists().where(
        (theirs.c.place == claims.c.place) & (theirs.c.player == guest),
        claims.c.lost_at.is_(None) | (theirs.c.lost_at < claims.c.lost_at),
    )
    connection.execute(delete(claims).where(claims.c.player == heir, outranking))
    held = select(claims.c.place).where(claims.c.player == heir)
    new = (claims.c.player == guest) & claims.c.place.not_in(held)
    connection.execute(update(claims).where(new).values(player=heir))
    connection.execute(update(scores).where(scores.c.player == guest).values(player=heir))
    rename(connection, heir, name)


def _absorb(connection: Connection, kept: Place, other: Place) -> None:
    """Two places turn out to be one person's. Only the season under way is added together.

    Anyone who may take the other back still may, and finds their own games in it.
    """
    lost = select(claims.c.player).where(claims.c.place == other.id, claims.c.lost_at.is_not(None))
    _move_scores(connection, other, kept, scores.c.player.is_(None) | scores.c.player.not_in(lost))
    change(connection, other, status="merged")
    if not connection.scalar(select(lost.exists() | exists().where(scores.c.place == other.id))):
        connection.execute(delete(places).where(places.c.id == other.id))


def _move_scores(connection: Connection, old: Place, new: Place, *which: Any) -> None:
    season = select(clubs.c.season).where(clubs.c.id == old.club).scalar_subquery()
    met = connection.scalars(select(scores.c.table_id).where(scores.c.place == new.id)).all()
    moving = scores.c.place == old.id, scores.c.season == season, scores.c.table_id.not_in(met)
    connection.execute(update(scores).where(*moving, *which).values(place=new.id))


def asked(connection: Connection, club: str) -> list[Row[Any]]:
    query = (
        select(claims)
        .join_from(claims, places)
        .where(places.c.club == club, claims.c.lost_at.is_(None))
    )
    return list(connection.execute(query.order_by(claims.c.asked_at)))


def ask(connection: Connection, club: str, player: str, wanted: str) -> None:
    """Someone says that they are that member, or that guest, on a new device."""
    _refuse_if_removed(own := place_of(connection, club, player))
    place = place_of(connection, club, wanted)
    if own and own.status == "member":
        raise wrong_moment("member", "You already have a place in this club.")
    if place is None or place.status == "removed" or wanted == player:
        raise wrong_moment("no_person", "The club has no such member.")
    if lost := lost_place(connection, club, player, place.id):
        _take_back(connection, lost, player)
        return
    _withdraw(connection, club, player)
    if len(asked(connection, club)) >= MAX_WAITING:
        raise wrong_moment(
            "full", f"{MAX_WAITING} people are already waiting for the owner's word."
        )
    put(connection, claims, place=place.id, player=player, asked_at=time.time(), lost_at=None)
    touch(connection, club)


def answer(connection: Connection, club: str, claimant: str, agree: bool) -> None:
    claim = next((it for it in asked(connection, club) if it.player == claimant), None)
    if claim is None:
        raise wrong_moment("not_waiting", "That person is no longer waiting.")
    _withdraw(connection, club, claimant)
    if agree:
        hand_over(connection, find(connection, claim.place), claimant)


def find(connection: Connection, place: str) -> Place:
    return connection.execute(select(places).where(places.c.id == place)).one()


def _withdraw(connection: Connection, club: str, player: str) -> None:
    here = claims.c.place.in_(select(places.c.id).where(places.c.club == club))
    asking = here, claims.c.player == player, claims.c.lost_at.is_(None)
    if connection.execute(delete(claims).where(*asking)).rowcount:
        touch(connection, club)


def hand_over(connection: Connection, place: Place, heir: str) -> None:
    """The place, with its name, results and role, and nothing else of its player's."""
    if place.status not in ("member", "guest") or place.player is None:
        raise wrong_moment("no_person", "The club has no such member.")
    if place.player != heir:
        now = time.time()
        _withdraw(connection, place.club, heir)
        _seat(connection, place, heir)
        put(connection, claims, place=place.id, player=place.player, asked_at=now, lost_at=now)


def _seat(connection: Connection, place: Place, player: str) -> None:
    if (own := place_of(connection, place.club, player)) is None or own.status != "member":
        _require_room(connection, player)
    if own:
        _absorb(connection, place, own)
    change(connection, place, player=player)
    if place.status == "member":  # or its player owns the club by another place
        _pass_ownership(connection, place.club, place.player, player)
    else:
        admit(connection, find(connection, place.id))
    connection.execute(delete(claims).where(claims.c.place == place.id, claims.c.player == player))


def lost_place(
    connection: Connection, club: str, player: str | None, place: str = ""
) -> Row[Any] | None:
    """That one, or the first that they lost."""
    query = (
        select(places, claims.c.lost_at)
        .join_from(places, claims)
        .where(places.c.id == place if place else places.c.club == club)
        .order_by(claims.c.lost_at)
    )
    lost = claims.c.player == (player or ""), claims.c.lost_at.is_not(None)
    return connection.execute(query.where(*lost)).first()


def retake(connection: Connection, club: str, player: str) -> None:
    if place := lost_place(connection, club, player):
        _take_back(connection, place, player)
    elif not member(connection, club, player):
        raise not_member()


def _take_back(connection: Connection, place: Row[Any], player: str) -> None:
    """Whoever had the place after them cannot take it again, and keeps their own games."""
    club = place.club
    _refuse_if_removed(place_of(connection, club, player))
    later = claims.c.place == place.id, claims.c.lost_at > place.lost_at
    connection.execute(delete(claims).where(*later))
    _seat(connection, place, player)
    _relabel(connection, place, player)
    if place.player:
        own = enter(connection, club, place.player)
        if place.status == "removed":
            change(connection, own, status="removed")
        _move_scores(connection, place, own, scores.c.player == place.player)
