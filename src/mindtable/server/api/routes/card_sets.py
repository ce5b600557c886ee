"""The card sets that players keep."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace
from sqlalchemy import Connection

from mindtable.core.reading import keyword
from mindtable.core.words import say
from mindtable.core.workshop import SUFFIXES, UNNAMED, Draft, Opened
from mindtable.games import rulebook
from mindtable.server.api import uploads
from mindtable.server.api.downloads import described_file, download, fetch_pictures
from mindtable.server.api.identity import guess, player_of
from mindtable.server.api.messages import Edits, KeptSet, Made, NewSet, SetSummary, Share, Shared
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, Key, address_of, registry_of, reply
from mindtable.server.errors import RefusedError
from mindtable.server.limits import MAX_CARDS_BYTES, MAX_DRAFT_BYTES, MAX_SET_NAME_LENGTH
from mindtable.server.model import drafts
from mindtable.server.model.history import moment
from mindtable.server.model.tokens import Ticket, new_id
from mindtable.server.storage import card_sets, pictures
from mindtable.server.storage.card_sets import Kept
from mindtable.server.workers import card_tasks
from mindtable.server.workers.card_tasks import workshop_of

COVER_CARDS = 3

router = APIRouter(prefix="/api")


@router.get("/workshop/{game}", **described(gives=dict[str, Any]))
def menus(game: str) -> Response:
    """All that a card can be made of."""
    return reply(workshop_of(game).menus())


@router.get("/me/sets", **described(gives=list[SetSummary], player=True))
async def my_sets(request: Request) -> Response:
    """Your card sets, the last changed first."""
    work = partial(card_sets.of_player, player=await player_of(request))
    return reply([_summary(it) for it in await registry_of(request).store.transact(work)])


def _summary(kept: Kept) -> SetSummary:
    name, cards = kept.draft.name, kept.draft.cards
    cover = sorted(cards, key=lambda card: bool(card.get("photo")))[-COVER_CARDS:][::-1]
    return SetSummary(kept.id, kept.game, name, moment(kept.changed_at), len(cards), cover)


async def _checked(request: Request, kept: Kept) -> KeptSet:
    studio = registry_of(request).studio
    check = await studio.check(address_of(request.scope), kept.game, kept.draft)
    return KeptSet(kept.id, kept.game, kept.revision, kept.link, kept.draft, check)


@router.post("/sets", **described(NewSet, Made, player=True))
async def create(request: Request, key: Key = None) -> Response:
    """Keep a copy of a set, with its pictures. One that has faults is not kept."""
    player, body = await player_of(request), await Body.of(request, MAX_CARDS_BYTES)
    wish = body.read(NewSet)
    game, large = rulebook(wish.game).name, uploads.is_packed_file(wish.cards)
    set_id = await _admit(request, player, key, body.data)
    job = card_tasks.open_cards, game, body.data
    opened = await registry_of(request).studio.read(address_of(request.scope), large, *job)
    return await _keep(request, player, set_id, game, opened, drafts.storable(wish.name))


@router.post("/sets/upload", **described(bytes, Made, player=True))
async def upload(
    request: Request, game: str = "", encoding: str = "", name: str = "", key: Key = None
) -> Response:
    """Keep the set in a TOML or CSV file, a workbook, or a ZIP with pictures.

    `name` is for a set that has none of its own.
    """
    player, game = await player_of(request), rulebook(game).name
    async with uploads.raw_file(request) as data:
        set_id = await _admit(request, player, key, data)
        studio, large = registry_of(request).studio, uploads.is_packed(data)
        job = card_tasks.open_file, game, data, encoding or None
        opened = await studio.read(address_of(request.scope), large, *job)
        del data, job  # its pictures take as much again
        is_named = opened.draft and opened.draft.name != UNNAMED
        return await _keep(request, player, set_id, game, opened, "" if is_named else name)


async def _admit(request: Request, player: str, key: str | None, body: bytes) -> str:
    """The id for a new set, if there is room for it. A repeat of the request gets the same."""
    registry = registry_of(request)
    deed = f"{request.url.query} {player} {hashlib.sha256(body).hexdigest()}"
    set_id = (Ticket.issue(deed, key, b"").key_hash or new_id())[:16]
    registry.limiter.sets.spend(address_of(request.scope))

    def work(connection: Connection) -> None:
        if not card_sets.find(connection, player, set_id):
            card_sets.require_room(connection, player)
            card_sets.require_space(connection, registry.config.workshop_bytes, MAX_DRAFT_BYTES)

    await registry.store.transact(work)
    return set_id


async def _keep(
    request: Request, player: str, set_id: str, game: str, opened: Opened, name: str
) -> Response:
    store, made = registry_of(request).store, None
    if draft := opened.draft:
        kept = await store.transact(lambda c: card_sets.find(c, player, set_id))
        if kept is None:
            draft = await _with_own_pictures(request, player, draft, opened.photos)
            named = replace(draft, name=name.strip()[:MAX_SET_NAME_LENGTH] or draft.name)
            kept = await store.transact(lambda c: card_sets.add(c, player, set_id, game, named))
        made = await _checked(request, kept)
    return reply(Made(made, opened.faults, opened.warnings, opened.readings))


async def _with_own_pictures(
    request: Request, player: str, draft: Draft, sent: dict[str, bytes]
) -> Draft:
    """Those that were `sent` are kept, and other players' are copied, so that they last."""
    registry = registry_of(request)
    store, space = registry.store, registry.config.workshop_bytes
    named = {it["id"]: it["photo"] for it in draft.cards if "photo" in it and it["id"] not in sent}
    owners = await store.transact(lambda c: pictures.owners(c, [*named.values()]))
    photos = {card: photo for card, photo in named.items() if owners.get(photo) == player}
    others = {card: photo for card, photo in named.items() if owners.get(photo, player) != player}
    more = len({*sent.values(), *others.values()})
    await store.transact(lambda c: pictures.require_room(c, player, more))
    registry.limiter.pictures.spend(address_of(request.scope), more)

    def add(connection: Connection, card: str) -> None:
        if data := sent.get(card) or pictures.read(connection, [others[card]]).get(others[card]):
            photos[card] = card_sets.add_picture(connection, player, data, space)

    for card in (*sent, *others):  # one at a time, between others' moves
        await store.transact(partial(add, card=card))
    return drafts.with_photos(draft, photos)


@router.get("/sets/{set_id}", **described(gives=KeptSet, player=True))
async def look(request: Request, set_id: str) -> Response:
    """One of your sets, as you left it, with its faults."""
    work = partial(card_sets.own, player=await player_of(request), set_id=set_id)
    return reply(await _checked(request, await registry_of(request).store.transact(work)))


@router.post("/sets/{set_id}/edits", **described(Edits, KeptSet, player=True))
async def edit(request: Request, set_id: str) -> Response:
    """Change the set as it is now: all of the edits, in order, or none. Faults are kept too."""
    player, body = await player_of(request), await Body.of(request, MAX_CARDS_BYTES)
    wish = body.read(Edits, drafts.storable)
    kept = await registry_of(request).store.transact(
        lambda connection: card_sets.edit(connection, player, set_id, wish.edits, wish.revision)
    )
    return reply(await _checked(request, kept))


@router.post("/sets/{set_id}/share", **described(Share, KeptSet, player=True))
async def share(request: Request, set_id: str) -> Response:
    """Give the set a link, or withdraw it for good."""
    player, wish = await player_of(request), (await Body.of(request)).read(Share)
    kept = await registry_of(request).store.transact(
        lambda connection: card_sets.share(connection, player, set_id, wish.shared)
    )
    return reply(await _checked(request, kept))


@router.post("/sets/{set_id}/delete", **described(gives=dict[str, bool], player=True))
async def delete(request: Request, set_id: str) -> Response:
    """Delete the set. Copies of it, and tables that have it, are not touched."""
    work = partial(card_sets.remove, player=await player_of(request), set_id=set_id)
    await registry_of(request).store.transact(work)
    return reply({"ok": True})


@router.get("/sets/{set_id}/file.{suffix}", **described_file(SUFFIXES, player=True))
async def export(request: Request, set_id: str, suffix: str) -> Response:
    """The set as a `csv`, `toml` or `xlsx` file, or as a `zip` with its pictures."""
    registry, address = registry_of(request), address_of(request.scope)
    work = partial(card_sets.own, player=await player_of(request), set_id=set_id)
    kept, studio = await registry.store.transact(work), registry.studio
    suffix = keyword(suffix, SUFFIXES, "kind of file")
    job, name = (card_tasks.export, kept.game, kept.draft, suffix), kept.draft.name

    @asynccontextmanager
    async def made() -> AsyncIterator[bytes]:
        if suffix != "zip" or not (wanted := drafts.photos_in(kept.draft.cards)):
            yield await studio.run(address, *job, {})
            return
        with studio.large_files.place(address):
            async with studio.turn(address):
                photos = await fetch_pictures(request, wanted)
                data = await registry.pools.decks.run(address, *job, photos)
                del photos
            yield data

    return await download(made(), name, suffix)


@router.get("/shared/{link}", **described(gives=Shared))
async def shared(request: Request, link: str) -> Response:
    """The set at a link, as it is now."""
    kept = await guess(request, lambda connection: card_sets.shared(connection, link))
    if kept is None:
        raise RefusedError(404, "no_set", say("refusals:no-shared-set"))
    return reply(Shared(kept.game, kept.draft.name, (await _checked(request, kept)).check))
