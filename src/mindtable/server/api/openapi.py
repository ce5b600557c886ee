"""Describes msgspec bodies to FastAPI, which reads only pydantic's by itself."""

from typing import Any

import msgspec

from mindtable.server.api.messages import Problem

_REFERENCE = "#/components/schemas/{name}"
_FILE = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}
_schemas: dict[str, Any] = {}


def described(
    takes: type | None = None, gives: Any = None, *, token: bool = False, player: bool = False
) -> dict[str, Any]:
    """The arguments of a route's decorator."""
    extra: dict[str, Any] = {"security": [{"seatToken": []}]} if token else {}
    if player:
        extra["security"] = [{"playerKey": []}]
    if takes:
        extra["requestBody"] = _FILE if takes is bytes else _content(takes)
    problem = {"description": "Refused", **_content(Problem)}
    responses = {200: _content(gives) if gives else {}, "4XX": problem, "5XX": problem}
    return {"openapi_extra": extra, "responses": responses}


def add_components(document: dict[str, Any]) -> None:
    components = document.setdefault("components", {})
    components.setdefault("schemas", {}).update(_schemas)
    components["securitySchemes"] = {
        "seatToken": {"type": "http", "scheme": "bearer"},
        "playerKey": {"type": "apiKey", "in": "header", "name": "Mindtable-Player"},
    }


def _content(shape: Any) -> dict[str, Any]:
    (schema,), components = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
    _schemas.update(components)
    return {"content": {"application/json": {"schema": schema}}}
