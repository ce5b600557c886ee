"""Players: no sign-up, only a key. Their games and ratings, and all that is kept of them."""

from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import UNSET

from mindtable.games import rulebook
from mindtable.server.api.identity import HEADER, player_of
from mindtable.server.api.messages import Claims, Held, Name, NewPlayer, Profile
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, Key, address_of, registry_of, reply
from mindtable.server.errors import RefusedError
from mindtable.server.live import backlog
from mindtable.server.live.registry import Registry
from mindtable.server.model import seating
from mindtable.server.model.history import Form, Page
from mindtable.server.model.keys import key_hash, new_key
from mindtable.server.model.names import clean_name
from mindtable.server.model.tokens import digest
from mindtable.server.storage import players, results
from mindtable.server.storage.players import Me
from mindtable.server.storage.queries import ConflictError

EXPORT_PAGE = 500
ERASED_AT_ONCE = 50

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
    """Change your name, or store your progress at puzzles."""
    player = await player_of(request)
    wish, now = (await Body.of(request)).read(Profile), await _me(request, player)
    now.name = now.name if wish.name is UNSET else clean_name(wish.name)
    for game, progress in wish.puzzles.items():  # a device that is behind must not undo another's
        known = now.puzzles.get(name := rulebook(game).name, progress)
        now.puzzles[name] = max(progress, known, key=lambda it: it.tried)
    changes = partial(players.change, player=player, name=now.name, puzzles=now.puzzles)
    await registry_of(request).store.transact(changes)
    return reply(now)


@router.get("/me/games", **described(gives=Page, player=True))
async def games(request: Request, before: str = "", table: str = "") -> Response:
    """Your games, newest first, in pages; or the one at a table."""
    page = partial(results.of_player, player=await player_of(request), before=before, table=table)
    return reply(await registry_of(request).store.transact(page))


@router.get("/me/form", **described(gives=dict[str, Form], player=True))
async def form(request: Request) -> Response:
    """For each game: your ratings and accuracy over time, and your record against each bot."""
    work = partial(results.form, player=await player_of(request))
    return reply(await registry_of(request).store.transact(work))


@router.post("/me/seats", **described(Claims, Me, player=True))
async def claim(request: Request) -> Response:
    """Take in seats by their tokens, in games running or finished. Dead ones are passed over."""
    player = await player_of(request)
    for held in (await Body.of(request)).read(Claims).seats:
        try:
            await _claim(registry_of(request), held, player)
        except RefusedError as refusal:
            if refusal.code not in ("no_table", "unknown_token", "damaged"):
                raise
    return reply(await _me(request, player))


async def _claim(registry: Registry, held: Held, player: str) -> None:
    live, token_hash = await registry.open(held.table), digest(held.token)
    await live.change(lambda table: seating.tie(table, token_hash, player))
    seat = live.table.place_of(token_hash)
    if live.over and seat is not None and live.table.people[seat].player == player:
        await backlog.settle(registry.store, [live], held.table)
        await registry.store.transact(lambda c: results.tie(c, held.table, seat, player))


@router.post("/me/key", **described(gives=NewPlayer, player=True))
async def replace_key(request: Request, request_key: Key = None) -> Response:
    """Exchange your key for a new one. The old one stops working."""
    store = registry_of(request).store
    key = new_key(request.headers.get(HEADER, ""), request_key)
    try:
        player = await player_of(request)
    except RefusedError as refusal:
        repeated = await store.transact(lambda c: players.find(c, key_hash(key)))
        if refusal.code != "unknown_player" or not repeated:
            raise
        return reply(NewPlayer(repeated, key))
    await store.transact(lambda c: players.change(c, player, key_hash=key_hash(key)))
    return reply(NewPlayer(player, key))


@router.get("/me/export", **described(gives=dict[str, Any], player=True))
async def export(request: Request) -> Response:
    """All that is kept about you. Each of `visited` has its record at `/api/tables/…/record`."""
    player, store = await player_of(request), registry_of(request).store
    page, played = Page([], ""), []
    while page.next is not None:
        work = partial(results.of_player, player=player, before=page.next, most=EXPORT_PAGE)
        played += (page := await store.transact(work)).games
    visited = await store.transact(lambda c: players.visited(c, player))
    everything = {"me": await _me(request, player), "games": played, "visited": visited}
    return reply(everything, headers={"Content-Disposition": 'attachment; filename="me.json"'})


@router.post("/me/delete", **described(gives=dict[str, bool], player=True))
async def delete(request: Request) -> Response:
    """Delete all that is kept about you. Games with other people stay, without your name."""
    player, registry = await player_of(request), registry_of(request)
    store = registry.store
    while table_ids := await store.transact(lambda c: players.visited(c, player, ERASED_AT_ONCE)):
        for table_id in table_ids:
            with suppress(ConflictError):  # it comes up again
                gone = await store.transact(
                    partial(players.erase_from, player=player, table_id=table_id)
                )
                if gone:
                    registry.let_go(table_id)
                elif live := registry.tables.get(table_id):
                    await live.read_again()
    await store.transact(lambda c: players.erase(c, player))
    return reply({"ok": True})
