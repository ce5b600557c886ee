"""Two things that HTTP expects of every route, and that FastAPI leaves out."""

from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class Manners:
    """HEAD works wherever GET does, and a redirect for a slash keeps a proxy's sub-path."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_relative(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 307:
                MutableHeaders(scope=message)["Location"] = _without_or_with_slash(scope)
            await send(message)

        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # a copy, so that uvicorn still drops the body
        await self._app(scope, receive, send_relative)


def _without_or_with_slash(scope: Scope) -> str:
    path = scope["path"].rstrip("/")
    name, slashes = quote(path.rpartition("/")[2]), len(scope["path"]) - len(path)
    query = scope["query_string"].decode("latin-1")
    return ("../" * slashes + name if slashes else f"./{name}/") + (query and f"?{query}")
