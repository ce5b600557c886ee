"""Players: no sign-up. Their games and ratings, and all that is kept of them."""

from base64 import b64encode
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import UNSET
from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from mindtable.games import rulebook
from mindtable.server.api.downloads import fetch_pictures
from mindtable.server.api.identity import HEADER, PAGE_HEADER, player_of, set_cookie, sign_in_of
from mindtable.server.api.messages import Claimed, Claims, Held, Name, NewPlayer, Profile
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, Key, address_of, registry_of, reply
from mindtable.server.api.routes.devices import shut_out
from mindtable.server.errors import RefusedError
from mindtable.server.live import backlog, upkeep
from mindtable.server.live.registry import Registry
from mindtable.server.live.table import LiveTable
from mindtable.server.model import door
from mindtable.server.model.faces import read_face
from mindtable.server.model.history import Form, Page
from mindtable.server.model.keys import key_hash, new_key
from mindtable.server.model.names import clean_name
from mindtable.server.model.places import Caller
from mindtable.server.model.table import Table
from mindtable.server.model.tokens import digest
from mindtable.server.storage import card_sets, devices, pictures, players, results, retiring
from mindtable.server.storage.players import Me

EXPORT_PAGE = 500

router = APIRouter(prefix="/api")


async def _me(request: Request, player: str) -> Me:
    return await registry_of(request).store.transact(partial(players.describe, player=player))


@router.post("/players", **described(Name, NewPlayer))
async def create(request: Request) -> Response:
    """Become a player. The key is shown only this once."""
    registry, key = registry_of(request), new_key()
    name = clean_name((await Body.of(request)).read(Name).name)
    registry.limiter.players.spend(address_of(request.scope))
    player = await registry.store.transact(lambda c: players.add(c, name, key_hash(key)))
    return reply(NewPlayer(player, key))


@router.get("/me", **described(gives=Me, player=True))
async def me(request: Request) -> Response:
    """Your name, ratings, running tables, clubs and puzzles."""
    return reply(await _me(request, await player_of(request)))


@router.post("/me", **described(Profile, Me, player=True))
async def change(request: Request) -> Response:
    """Change your name or your face, or add to your progress at puzzles."""
    player, wish = await player_of(request), (await Body.of(request)).read(Profile)
    name = None if wish.name is UNSET else clean_name(wish.name)
    face = None if wish.face is UNSET else read_face(wish.face)
    puzzles = {rulebook(game).name: progress for game, progress in wish.puzzles.items()}

    def work(connection: Connection) -> Me:
        if name:
            players.rename(connection, player, name)
        if face:
            players.change(connection, player, face=face)
        if puzzles:
            players.add_puzzles(connection, player, puzzles)
        return players.describe(connection, player)

    profile = await registry_of(request).store.transact(work)
    if face:  # a table takes up its players' faces whenever it is stored
        await upkeep.edit_current_tables(registry_of(request), player, lambda _, it: replace(it))
    return reply(profile)


@router.get("/me/games", **described(gives=Page, player=True))
async def games(request: Request, before: str = "", table: str = "") -> Response:
    """Your games, newest first, in pages; or the one at a table, or with a replay's id."""
    page = partial(results.of_player, player=await player_of(request), before=before, table=table)
    return reply(await registry_of(request).store.transact(page))


@router.get("/me/form", **described(gives=dict[str, Form], player=True))
async def form(request: Request) -> Response:
    """For each game: your ratings and accuracy over time, and your record against each bot."""
    work = partial(results.form, player=await player_of(request))
    return reply(await registry_of(request).store.transact(work))


@router.post("/me/seats", **described(Claims, Claimed, player=True))
async def claim(request: Request) -> Response:
    """Take in seats by their tokens, in games running or finished. Dead ones are passed over."""
    own, unknown = await sign_in_of(request), []
    for held in (await Body.of(request)).read(Claims).seats:
        try:
            await _claim(registry_of(request), held, own.player, bool(own.device))
        except RefusedError as refusal:
            if refusal.code not in ("no_table", "unknown_token", "damaged"):
                raise
            if refusal.code == "no_table":
                unknown.append(held.table)
    return reply(Claimed(**asdict(await _me(request, own.player)), unknown=unknown))


async def _claim(registry: Registry, held: Held, player: str, is_device: bool) -> None:
    """A device gives its tokens up, so it takes in the rest of each evening too."""
    live, token_hash = await registry.open(held.table), digest(held.token)

    def edit(table: Table) -> Table:
        goes_on = not table.next and (table.has_company or not live.over)
        return (door.take_in if is_device and goes_on else door.tie)(table, token_hash, player)

    before = live.table.place_of(Caller(token_hash))
    was_free = before is not None and live.table.people[before].player in (None, player)
    await live.change(edit)
    if live.over and before is not None and was_free:
        await backlog.settle(registry.store, [live], held.table)
        await registry.store.transact(lambda c: results.tie(c, held.table, before, player))
    if is_device and live.table.next:
        await _claim(registry, Held(live.table.next, held.token), player, is_device)


@router.post("/me/key", **described(gives=NewPlayer, player=True))
async def replace_key(request: Request, request_key: Key = None) -> Response:
    """A new key, which is your phrase. Any that you knew stops working, with your other devices."""
    store, old = registry_of(request).store, request.headers.get(HEADER)
    key = new_key(old, request_key) if old else new_key()
    try:
        own = await sign_in_of(request)
    except RefusedError as refusal:
        repeated = await store.transact(lambda c: players.find(c, key_hash(key)))
        if refusal.code != "unknown_player" or not repeated:
            raise
        return reply(NewPlayer(repeated, key))

    def work(connection: Connection) -> bool:
        was_known = bool(old or players.read(connection, own.player).has_phrase)
        players.change(connection, own.player, key_hash=key_hash(key), has_phrase=True)
        if was_known:
            devices.sign_out_others(connection, own.player, own.device)
        return was_known

    if await store.transact(work):
        await shut_out(request, own)
    else:  # a browser from before devices had a key, though it showed no phrase
        await registry_of(request).sign_ins.recheck()
    return reply(NewPlayer(own.player, key))


@router.get("/me/export", **described(gives=dict[str, Any], player=True))
async def export(request: Request) -> Response:
    """All that is kept about you. Each of `visited` has its record at `/api/tables/…/record`."""
    own, store = await sign_in_of(request), registry_of(request).store
    page, played = Page([], ""), []
    while page.next is not None:
        work = partial(results.of_player, player=own.player, before=page.next, most=EXPORT_PAGE)
        played += (page := await store.transact(work)).games
    visited, chat = [], dict[tuple[int, str], dict[str, str]]()
    for table in await store.transact(lambda c: players.visited(c, own.player)):
        words = await store.transact(partial(players.words_at, player=own.player, table_id=table))
        visited += [] if words is None else [table]
        for line in words or ():  # a rematch repeats the evening's earlier lines
            chat.setdefault(line, {"table": table, "text": line[1]})
    everything = {
        "me": await _me(request, own.player),
        "devices": await store.transact(lambda c: devices.of_player(c, own.player, own.device)),
        "games": played,
        "visited": visited,
        "chat": [*chat.values()],
        "sets": await store.transact(lambda c: card_sets.with_tests(c, own.player)),
    }
    photos = await store.transact(lambda c: pictures.of_player(c, own.player))
    headers = {"Content-Disposition": 'attachment; filename="me.json"'}
    pieces = _with_pictures(request, msgspec.json.encode(everything), photos)
    return StreamingResponse(pieces, headers=headers, media_type="application/json")


async def _with_pictures(request: Request, rest: bytes, photos: list[str]) -> AsyncIterator[bytes]:
    """One at a time, since together they may be tens of megabytes."""
    yield rest.removesuffix(b"}") + b',"pictures":{'
    comma = b""
    for photo in photos:
        for data in (await fetch_pictures(request, {photo})).values():
            yield b'%s"%s":"data:image/jpeg;base64,%s"' % (comma, photo.encode(), b64encode(data))
            comma = b","
    yield b"}}"


@router.post("/me/delete", **described(gives=dict[str, bool], player=True))
async def delete(request: Request) -> Response:
    """Delete all that is kept about you. Games with other people stay, without your name."""
    own, registry = await sign_in_of(request), registry_of(request)

    def leave(live: LiveTable, table: Table) -> Table:
        """With no token, nobody could use the seat again."""
        caller = Caller(player=own.player)
        number = table.place_of(caller)
        return table if number is None or table.people[number].token_hash else live.without(caller)

    await upkeep.edit_current_tables(registry, own.player, leave)
    await registry.store.transact(lambda c: retiring.retire(c, own.player))
    await upkeep.see_out(registry, own.player)
    await registry.store.scrub()
    response = reply({"ok": True})
    return set_cookie(request, response, None) if PAGE_HEADER in request.headers else response
