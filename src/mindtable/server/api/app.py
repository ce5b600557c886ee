"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from mindtable.core.errors import MindtableError
from mindtable.server.api import client, routes
from mindtable.server.api.manners import Manners
from mindtable.server.api.messages import Problem
from mindtable.server.api.middleware import Middleware
from mindtable.server.api.openapi import add_components
from mindtable.server.api.password import Gate
from mindtable.server.api.requests import refusal_reply, reply
from mindtable.server.api.routes import pages
from mindtable.server.config import Config
from mindtable.server.errors import RefusedError, as_refusal
from mindtable.server.live import upkeep
from mindtable.server.live.registry import Registry
from mindtable.server.replays.archive import Archive
from mindtable.server.replays.reviews import Reviews
from mindtable.server.storage.clubs import Pages
from mindtable.server.storage.devices import site_of
from mindtable.server.storage.store import Store
from mindtable.server.workers.decks import Decks
from mindtable.server.workers.playtests import Turns


def create_app(engine: Engine, config: Config) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        registry = app.state.registry = Registry(Store(engine), config)
        app.state.archive = Archive(registry)
        app.state.decks = Decks(registry.pools, config.rates)
        app.state.playtests = Turns(config.rates)
        keeping_up = asyncio.create_task(upkeep.keep_up(registry))
        with closing(Reviews(registry, app.state.archive)) as app.state.reviews:
            yield
        keeping_up.cancel()
        await registry.close()

    # FastAPI's documentation pages load scripts from another host, so only the schema is served.
    app = FastAPI(
        title="Mindtable",
        version=version("mindtable"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    with engine.connect() as connection:
        app.state.site, app.state.club_pages = site_of(connection), Pages()
    for module in iter_modules(routes.__path__, f"{routes.__name__}."):
        app.include_router(import_module(module.name).router)
    for folder in ("/web", f"/web-{client.version()}"):
        app.mount(folder, StaticFiles(directory=client.WEB))
    if config.password:
        app.add_middleware(Gate, config.password)
    app.add_middleware(Manners)
    app.add_middleware(Middleware)
    for kind in (RefusedError, MindtableError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _problem)

    def document() -> dict[str, Any]:
        """Made when it is first asked for, since few ask and it would slow every start."""
        add_components(made := FastAPI.openapi(app))
        return made

    app.openapi = document  # type: ignore[method-assign]
    return app


async def _problem(request: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError | MindtableError):
        return refusal_reply(as_refusal(error))
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        if status == 404 and "text/html" in request.headers.get("accept", ""):
            return pages.not_found(request.scope["path"])
        return reply(Problem(status.name.lower(), status.phrase), status, dict(error.headers or {}))
    if isinstance(error, ClientDisconnect):
        return reply(Problem("disconnected", "The request broke off."), 400)
    return reply(Problem("server_error", "Something went wrong on the server."), 500)
