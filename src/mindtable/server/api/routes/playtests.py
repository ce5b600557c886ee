"""Bots' play-tests of a kept set."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from mindtable.core.workshop import Slice
from mindtable.server.api.identity import player_of
from mindtable.server.api.openapi import described
from mindtable.server.api.requests import Body, address_of, registry_of, reply
from mindtable.server.storage import card_sets, playtests
from mindtable.server.storage.card_sets import Kept
from mindtable.server.storage.playtests import Tests
from mindtable.server.workers.card_tasks import playtest

router = APIRouter(prefix="/api/sets/{set_id}/test")


async def _read(request: Request, player: str, set_id: str) -> tuple[Kept, Tests]:
    def work(connection: Connection) -> tuple[Kept, Tests]:
        return card_sets.own(connection, player, set_id), playtests.read(connection, set_id)

    return await registry_of(request).store.transact(work)


@router.get("", **described(gives=dict[str, Any] | None, player=True))
async def last_test(request: Request, set_id: str) -> Response:
    """The report of the set's last play-test, or null."""
    kept, tests = await _read(request, await player_of(request), set_id)
    if not tests.state:
        return reply(None)
    job = playtest, kept.game, kept.draft, tests.state, None
    _, report = await registry_of(request).studio.run(address_of(request.scope), *job)
    return reply(report)


@router.post("", **described(Slice, dict[str, Any] | None, player=True))
async def play_slice(request: Request, set_id: str) -> Response:
    """Have bots play the set for about a second more, and get the report so far."""
    registry, address = registry_of(request), address_of(request.scope)
    player, wish = await player_of(request), (await Body.of(request)).read(Slice)
    registry.limiter.slices.spend(address)
    async with request.app.state.playtests.turn(address, (player, set_id)):
        kept, tests = await _read(request, player, set_id)
        job = playtest, kept.game, kept.draft, tests.state, wish
        state, report = await registry.pools.playtests.run(address, *job)
        played = tests._replace(state=state)
        await registry.store.transact(lambda c: playtests.write(c, player, set_id, played))
    return reply(report)
