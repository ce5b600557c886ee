"""A browser as one of a player's devices: becoming one, joining another player, signing out."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection, Row

from mindtable.server.api import browsers, password
from mindtable.server.api.identity import (
    SignIn,
    cookie_name,
    device_of,
    guess,
    page_path,
    player_of,
    set_cookie,
    sign_in_of,
    site_of,
)
from mindtable.server.api.messages import Browser, Code, Enrol, Guest, Joining, JoinPlayer, SignOut
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, address_of, registry_of, reply
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.limits import CODE_SECONDS
from mindtable.server.live import upkeep
from mindtable.server.model import keys, seating
from mindtable.server.model.names import clean_name
from mindtable.server.model.tokens import digest
from mindtable.server.storage import card_sets, devices, players, queries, results, retiring
from mindtable.server.storage.devices import Device

router = APIRouter(prefix="/api")


async def _device_if_any(request: Request) -> tuple[SignIn | None, bool]:
    """And whether it has been signed out."""
    try:
        return await device_of(request), False
    except RefusedError as refusal:
        if refusal.code != "signed_out":
            raise
        return None, True


async def _browser(request: Request, player: str | None, signed_out: bool = False) -> Response:
    store = registry_of(request).store
    me = await store.transact(lambda c: players.describe(c, player)) if player else None
    return reply(Browser(site_of(request).id, me, signed_out, password.is_lacking(request)))


def _add_device(request: Request, connection: Connection, player: str, secret: str) -> None:
    label = browsers.label(request.headers.get("user-agent", ""))
    devices.add(connection, player, digest(secret), label)


@router.get("/device", **described(gives=Browser))
async def recognise(request: Request) -> Response:
    """Who this browser is. It renews the cookie."""
    page_path(request)
    own, signed_out = await _device_if_any(request)
    response = await _browser(request, own.player if own else None, signed_out)
    return set_cookie(request, response, request.cookies[cookie_name(request)]) if own else response


@router.post("/device", **described(Enrol, Browser))
async def enrol(request: Request) -> Response:
    """Make this browser a new player's first device, unless it is someone's."""
    page_path(request)
    if own := await device_of(request):
        return await _browser(request, own.player)
    registry, wish = registry_of(request), (await Body.of(request)).read(Enrol)
    name, secret = (
        clean_name(wish.name),
        keys.new_device_secret(site_of(request).secret, wish.nonce),
    )
    registry.limiter.players.spend(address_of(request.scope))

    def work(connection: Connection) -> str:
        queries.lock_people(connection)
        if not (player := devices.just_added(connection, digest(secret))):
            _add_device(request, connection, player := players.add(connection, name), secret)
        return player

    return set_cookie(request, await _browser(request, await registry.store.transact(work)), secret)


@router.post("/device/forget", **described(gives=Browser))
async def forget(request: Request) -> Response:
    """Let a browser that was signed out start afresh."""
    own, _ = await _device_if_any(request)
    response = await _browser(request, own.player if own else None)
    return response if own else set_cookie(request, response, None)


def _owner_of(connection: Connection, typed: str) -> tuple[str, Row[Any] | None] | None:
    """The player whose phrase or code it is, and the code."""
    if code := devices.find_code(connection, typed):
        return (code.player, code) if code.player else None
    player = players.find(connection, keys.key_hash(typed))
    return (player, None) if player else None


def _unknown_secret(typed: str) -> RefusedError:
    words = len(keys.words_in(typed))
    if len(keys.plain_code(typed)) == keys.CODE_LETTERS:
        why = f"That code is mistyped, used, or over {CODE_SECONDS // 60} minutes old."
    elif words == keys.WORDS:
        why = "Nobody here has that phrase. Check each word, and that it has not been replaced."
    else:
        why = f"A code has {keys.CODE_LETTERS} characters, and a phrase {keys.WORDS} words."
    return RefusedError(401, "unknown_player", why)


def _guest(connection: Connection, own: SignIn, heir: str) -> Guest:
    me = players.describe(connection, own.player)
    others = len(devices.of_player(connection, own.player, None)) - 1
    try:
        retiring.unfinished_tables(connection, own.player, heir)
        obstacle = None
    except RefusedError as refusal:
        obstacle = refusal.detail
    return Guest(
        name=me.name,
        games=results.count(connection, own.player),
        tables=len(me.tables),
        clubs=len(me.clubs),
        puzzles=sum(it.tried for it in me.puzzles.values()),
        sets=card_sets.count(connection, own.player),
        other_devices=others,
        can_switch=me.has_phrase or others > 0,
        obstacle=obstacle,
    )


@router.post("/device/join", **described(JoinPlayer, Joining))
async def join(request: Request) -> Response:
    """Become a device of the player whose code or phrase it is. Without `then`, only ask who."""
    page_path(request)
    registry, (own, _) = registry_of(request), await _device_if_any(request)
    wish = (await Body.of(request)).read(JoinPlayer)
    secret = keys.new_device_secret(site_of(request).secret, wish.nonce)

    def work(connection: Connection) -> tuple[Joining, list[str]] | None:
        queries.lock_people(connection)
        if not own and (player := devices.just_added(connection, digest(secret))):
            return Joining(player, players.read(connection, player).name, True), []
        if (found := _owner_of(connection, wish.secret)) is None:
            return None
        (player, code), changed = found, list[str]()
        joining = Joining(player, players.read(connection, player).name, True)
        if own and own.player == player:
            return joining, changed
        guest = _guest(connection, own, player) if own else None
        if wish.then is None or (guest and wish.then == "join"):
            return Joining(player, joining.name, False, guest), changed
        if code:
            devices.spend_code(connection, code.code_hash)
        elif not wish.remembered:
            players.change(connection, player, has_phrase=True)
        if not (own and own.device and guest):
            _add_device(request, connection, player, secret)
        elif wish.then == "merge":
            changed = retiring.merge(connection, own.player, player, own.device)
        elif guest.can_switch:
            devices.pass_on(connection, own.device, player)
        else:
            raise wrong_moment("last_device", f"Nothing else could bring {guest.name} back.")
        return joining, changed

    if (done := await guess(request, work)) is None:
        raise _unknown_secret(wish.secret)
    joining, changed = done
    if not joining.joined:
        return reply(joining)
    if not own:
        return set_cookie(request, reply(joining), secret)
    for table_id in changed:
        await upkeep.catch_up(registry, table_id)
    if wish.then == "merge" and own.player != joining.player:
        await upkeep.see_out(registry, own.player)
    await registry.sign_ins.recheck()
    return reply(joining)


@router.post("/me/code", **described(gives=Code, player=True))
async def new_code(request: Request) -> Response:
    """A code by which one more device joins you. It replaces any earlier one."""
    player, store = await player_of(request), registry_of(request).store
    code = await store.transact(lambda c: devices.add_code(c, CODE_SECONDS, player=player))
    return reply(Code(code, CODE_SECONDS))


@router.get("/me/devices", **described(gives=list[Device], player=True))
async def list_devices(request: Request) -> Response:
    """Your devices, oldest first."""
    own, store = await sign_in_of(request), registry_of(request).store
    return reply(await store.transact(lambda c: devices.of_player(c, own.player, own.device)))


@router.post("/me/sign-out", **described(SignOut, dict[str, bool], player=True))
async def sign_out(request: Request) -> Response:
    """Sign one of your devices out, at once and for good."""
    own, registry = await sign_in_of(request), registry_of(request)
    device = (await Body.of(request)).read(SignOut).device
    if device == own.device:
        page_path(request)
    await registry.store.transact(lambda c: devices.sign_out(c, own.player, device))
    await shut_out(request, own)
    response = reply({"ok": True})
    return set_cookie(request, response, None) if device == own.device else response


async def shut_out(request: Request, own: SignIn) -> None:
    """Once devices are signed out, close their sockets, and stop any seat's token that they had."""
    registry = registry_of(request)
    await registry.sign_ins.recheck()
    if own.device:
        await upkeep.edit_current_tables(
            registry, own.player, lambda _, table: seating.drop_tokens(table, own.player)
        )
