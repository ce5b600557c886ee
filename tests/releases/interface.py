"""The public interface as a list of facts, one a line, each of which must stay true.

A fact that ends in `REQUIRED` is a demand on the caller, so a later release may drop it, but may
add one only to something new.
"""

import inspect
from importlib import import_module

import msgspec
import typer

from mindtable import mindgame, mindwar
from mindtable.cli import app

REQUIRED = " (required)"
MODULES = [
    "mindtable",
    "mindtable.arena",
    "mindtable.envs",
    "mindtable.mindgame",
    "mindtable.mindwar",
]
PAGES = ["/", "/t/x", "/replay/x", "/learn/mind-war", "/rules/mind-war", "/openapi.json"]
PAGES += ["/metrics", "/art/mind-war/gold-king.svg", "/art/literature/ace-spades.svg"]


def facts(site):
    modules = (fact for name in MODULES for fact in _of_object(name, import_module(name)))
    return sorted({*modules, *_of_instances(), *_of_commands(), *_of_routes(site)})


def breaks(released, current):
    """What a program written against the `released` facts could trip on."""
    released, current = set(released), set(current)
    gone = {fact for fact in released - current if not fact.endswith(REQUIRED)}
    demands = {fact for fact in current - released if fact.endswith(REQUIRED)}
    return sorted(gone | {fact for fact in demands if fact.split(": ")[0] in released})


def _of_object(path, value):
    yield path
    if inspect.ismodule(value):
        for name in value.__all__:
            yield from _of_object(f"{path}.{name}", getattr(value, name))
    elif inspect.isclass(value):
        for base in value.__mro__[1:]:
            if base.__module__.startswith(("builtins", "pettingzoo")) or base in _errors():
                yield f"{path}: is a {base.__name__}"
        ours = [base for base in value.__mro__ if base.__module__.startswith("mindtable")]
        for name in {name for base in ours for name in vars(base) if name[0] != "_"}:
            member = getattr(value, name)
            yield f"{path}.{name}"
            if inspect.isroutine(member) and callable(member):
                yield from _of_arguments(f"{path}.{name}", member)
        if not issubclass(value, Exception):
            yield from _of_arguments(path, value)
    elif inspect.isroutine(value):
        yield from _of_arguments(path, value)
    elif isinstance(value, tuple | dict):
        yield f"{path}: is {value!r}"


def _of_instances():
    """Attributes that only a constructor sets."""
    game = mindwar.deal(4, seed=0)
    samples = [mindgame.deal(2, seed=0), mindgame.load_cards(), game, mindwar.Odds(game.view(0))]
    for sample in [*samples, mindwar.Batch(1, seed=0), mindwar.Encoding(4)]:
        kind = type(sample)
        package = ".".join(kind.__module__.split(".")[:2])
        yield from (f"{package}.{kind.__name__}.{name}" for name in dir(sample) if name[0] != "_")


def _errors():
    package = import_module("mindtable")
    return [getattr(package, name) for name in package.__all__]


def _of_arguments(path, function):
    parameters = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    for place, parameter in enumerate(parameters, 1):
        takes = f"{path}: takes {parameter.name}"
        yield takes
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            yield f"{takes} in place {place}"
        if parameter.default is parameter.empty:
            yield takes + REQUIRED
        elif isinstance(parameter.default, str | int | float | tuple | None):
            yield f"{takes} = {parameter.default!r}"
        elif parameter.default is msgspec.UNSET:
            yield f"{takes} = UNSET"


def _of_commands():
    group = typer.main.get_command(app)
    commands = {f"mindtable {name}": command for name, command in group.commands.items()}
    for path, command in ({"mindtable": group} | commands).items():
        yield f"$ {path}"
        arguments = [it for it in command.params if it.param_type_name == "argument"]
        for parameter in command.params:
            names = [*parameter.opts, *parameter.secondary_opts]
            if parameter in arguments:
                names = [f"argument {arguments.index(parameter) + 1}"]
            for name in names:
                takes = f"$ {path}: takes {name}"
                yield takes
                yield takes + (REQUIRED if parameter.required else f" = {parameter.default!r}")
                if parameter.envvar:
                    yield f"{takes} from {parameter.envvar}"


def _of_routes(site):
    document = site.http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield (route := f"{method.upper()} {path}")
            for parameter in operation.get("parameters", ()):
                yield (takes := f"{route}: takes {parameter['name']} in the {parameter['in']}")
                if parameter["required"]:
                    yield takes + REQUIRED
            sides = {
                "takes": operation.get("requestBody", {}),
                "gives": operation["responses"]["200"],
            }
            for verb, body in sides.items():
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                yield from _of_schema(f"{route}: {verb} ", schema, schemas, verb == "takes")
    for path in PAGES:
        if site.http.get(path).status_code == 200:
            yield f"GET {path}"
    for line in site.http.get("/metrics").text.splitlines():
        if line.startswith("# TYPE mindtable"):
            yield f"GET /metrics: gives {line.removeprefix('# TYPE ')}"
    for game in site.http.get("/api/games").json():
        for field in ("players", "bots"):
            for value in game[field]:
                yield f"GET /api/games: gives {game['game']} with {field} {value}"


def _of_schema(prefix, schema, schemas, sent):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for part in [*schema.get("anyOf", ()), schema.get("items")]:
        if isinstance(part, dict):
            yield from _of_schema(prefix, part, schemas, sent)
    for word in schema.get("enum", ()) if sent else ():
        yield f"{prefix.rstrip('.')} as {word}"
    for name, field in schema.get("properties", {}).items():
        yield prefix + name
        if sent and "default" in field:
            yield f"{prefix}{name} = {field['default']!r}"
        if sent and name in schema.get("required", ()):
            yield prefix + name + REQUIRED
        yield from _of_schema(f"{prefix}{name}.", field, schemas, sent)
