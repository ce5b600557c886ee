"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from mindtable.core.errors import MindtableError
from mindtable.server import api, channel, pages
from mindtable.server.calls import reply
from mindtable.server.config import Config
from mindtable.server.errors import RefusedError, as_refusal
from mindtable.server.hall import Hall
from mindtable.server.headers import SafeHeaders
from mindtable.server.limits import TableAllowance
from mindtable.server.messages import Problem
from mindtable.server.openapi import add_components
from mindtable.server.store import Store


def create_app(engine: Engine, config: Config) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store = Store(engine)
        app.state.hall = hall = Hall(store, config.bot_delay)
        app.state.allowance = TableAllowance() if config.rate_limits else None
        tidying = asyncio.create_task(hall.keep_tidy())
        yield
        tidying.cancel()
        await hall.close()
        store.close()

    # FastAPI's documentation pages load scripts from another host, so only the schema is served.
    app = FastAPI(
        title="Mindtable",
        version=version("mindtable"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    for router in (api.router, channel.router, pages.router):
        app.include_router(router)
    app.mount("/web", StaticFiles(directory=pages.WEB))
    app.add_middleware(SafeHeaders)
    for kind in (RefusedError, MindtableError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _problem)
    add_components(app.openapi())
    return app


async def _problem(_: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError | MindtableError):
        refusal = as_refusal(error)
        return reply(Problem(refusal.code, refusal.detail), refusal.status, refusal.headers)
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        return reply(Problem(status.name.lower(), status.phrase), status, dict(error.headers or {}))
    if isinstance(error, ClientDisconnect):
        return reply(Problem("disconnected", "The request broke off."), 400)
    return reply(Problem("server_error", "Something went wrong on the server."), 500)
