"""The interface as a list of facts, and which of them a manual shows.

Each fact comes with its signs: the words that a page must have, as code, to be showing it. A fact
with `NEEDS` in it is a demand on the caller. A later release may drop one, but may not add one to
anything that the manual showed.
"""

import inspect
import re
from importlib import import_module
from itertools import product

import typer

from mindtable import mindgame, mindwar
from mindtable.cli import app

NEEDS = ": needs "
MODULES = ["mindtable", *(f"mindtable.{it}" for it in ("arena", "envs", "mindgame", "mindwar"))]
PAGES = ["/t/x", "/replay/x", "/learn/mind-war", "/rules/mind-war", "/openapi.json", "/metrics"]
PAGES += ["/art/mind-war/gold-king.svg"]
MANUAL = ["README.md", "training/README.md", "docs/**/*.md", "examples/*.py"]


def facts(http):
    """Every fact that is true today, with its signs. `http` is a client of a running server."""
    found = [*_of_instances(), *_of_commands(), *_of_routes(http)]
    for name in MODULES:
        found += _of_object(name, import_module(name), set())
    return found


def manual(root):
    """For each page that is meant for users, the words of its code."""
    pages = [it for pattern in MANUAL for it in root.glob(pattern) if it.stem != "architecture"]
    return [_words(it.read_text(encoding="utf-8"), it.suffix == ".py") for it in pages]


def shown(current, pages):
    """Without those that a longer one implies, as `f(): takes x` implies `f`."""
    found = {fact for fact, signs in current if any(signs <= page for page in pages)}
    offers = (fact for fact in found if NEEDS not in fact)
    implied = {fact[: it.start()] for fact in offers for it in re.finditer("[ .:(]", fact)}
    return sorted(found - implied)


def breaks(released, current):
    """What a program that follows the released manual could trip on."""
    released, current = set(released), {fact for fact, _ in current}
    gone = {fact for fact in released - current if NEEDS not in fact}
    subjects = {fact.partition(": ")[0] for fact in released}
    demands = {fact for fact in current - released if fact.partition(NEEDS)[0] in subjects}
    return sorted(gone | {fact for fact in demands if NEEDS in fact})


def _words(text, is_code):
    """Also `game.` for an object in use, `f(` for a call, and `f(x` for each word in the call."""
    code = text if is_code else " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", text))
    words = {it for shape in (r"\w+", r"\w+[(.]", r"[\w-]+") for it in re.findall(shape, code)}
    for name, inside in re.findall(r"\b(?=(\w+)\(((?:[^()]|\([^()]*\))*))", code):
        words |= {f"{name}({word}" for word in re.findall(r"\w+", inside)}
    return words


def _of_object(path, value, signs):
    name = path.rpartition(".")[2]
    yield path, signs | {name}
    if inspect.ismodule(value):
        for member in value.__all__:
            yield from _of_object(f"{path}.{member}", getattr(value, member), {name})
    elif inspect.isclass(value):
        if issubclass(value, Exception):
            for base in value.__mro__[1:]:
                yield f"{path}: is a {base.__name__}", {name, base.__name__}
            return
        yield from _of_call(path, value, signs)
        ours = [base for base in value.__mro__ if base.__module__.startswith("mindtable")]
        members = {it for base in ours for it in vars(base) | inspect.get_annotations(base)}
        for member, owner in product(_public(members), _owners(name, signs)):
            yield f"{path}.{member}", owner | {member}
            if inspect.isroutine(method := getattr(value, member, None)) and callable(method):
                yield from _of_call(f"{path}.{member}", method, owner)
    elif inspect.isroutine(value):
        yield from _of_call(path, value, signs)
    elif isinstance(value, tuple | dict):
        yield f"{path}: is {value!r}", signs | {name}


def _of_instances():
    """Attributes that only a constructor sets."""
    game = mindwar.deal(4, seed=0)
    samples = [mindgame.deal(2, seed=0), mindgame.load_cards(), game, mindwar.Odds(game.view(0))]
    for sample in [*samples, mindwar.Batch(1, seed=0), mindwar.Encoding(4)]:
        package, kind = type(sample).__module__.split(".")[1], type(sample).__name__
        for name, owner in product(_public(dir(sample)), _owners(kind, {package})):
            yield f"mindtable.{package}.{kind}.{name}", owner | {name}


def _public(names):
    return [name for name in names if name[0] != "_"]


def _owners(kind, signs):
    """A page may name a class, or only use one of its objects, as in `game.play`."""
    return signs | {kind}, signs | {"env." if kind == "raw_env" else f"{kind.lower()}."}


def _of_call(path, function, signs):
    opening = f"{path.rpartition('.')[2]}("
    call, signs = f"{path}()", signs | {opening}
    yield call, signs
    parameters = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    for place, parameter in enumerate(parameters, 1):
        takes, named = f"{call}: takes {parameter.name}", signs | {opening + parameter.name}
        if path.startswith("mindtable.arena."):  # its functions take their commands' options
            yield takes, signs | {f"--{parameter.name.replace('_', '-')}"}
        by_place = parameter.kind <= parameter.POSITIONAL_OR_KEYWORD
        yield takes, named
        if by_place:
            yield f"{takes} in place {place}", named
        if parameter.default is parameter.empty:
            yield f"{call}{NEEDS}{f'argument {place}' if by_place else parameter.name}", signs
        yield from _of_default(takes, parameter.default, named)


def _of_default(takes, default, signs):
    if default and isinstance(default, str | int | float):
        yield f"{takes} = {default!r}", signs


def _of_commands():
    group = typer.main.get_command(app)
    commands = {f"mindtable {name}": command for name, command in group.commands.items()}
    for name, command in ({"mindtable": group} | commands).items():
        path, signs = f"$ {name}", set(name.split())
        yield path, signs
        arguments = [it for it in command.params if it.param_type_name == "argument"]
        for parameter in command.params:
            ways = {flag: signs | {flag} for flag in [*parameter.opts, *parameter.secondary_opts]}
            if parameter in arguments:
                ways = {f"argument {arguments.index(parameter) + 1}": signs}
            if parameter.required:
                yield f"{path}{NEEDS}{min(ways)}", signs
            for way, named in ways.items():
                yield f"{path}: takes {way}", named
                yield from _of_default(f"{path}: takes {way}", parameter.default, named)
                if parameter.envvar:
                    yield f"{path}: takes {way} from {parameter.envvar}", {parameter.envvar}


def _of_routes(http):
    document = http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        last = [step for step in path.split("/") if "{" not in step][-1]
        signs = {"api", last.partition(".")[0]} if path.startswith("/api") else {last}
        for method, operation in methods.items():
            yield (route := f"{method.upper()} {path}"), signs
            for it in (it for it in operation.get("parameters", ()) if it["in"] != "path"):
                yield f"{route}: takes {it['name']} in the {it['in']}", signs | {it["name"]}
                if it["required"]:
                    yield f"{route}{NEEDS}{it['name']} in the {it['in']}", signs
            bodies = operation.get("requestBody", {}), operation["responses"]["200"]
            for verb, body in zip(("takes", "gives"), bodies, strict=True):
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                yield from _of_schema(route, verb, "", schema, schemas, signs)
    for path in PAGES:
        if http.get(path).status_code == 200:
            yield f"GET {path}", {re.split("[/.]", path)[1]}
    for name, kind in re.findall(r"# TYPE (mindtable\w+) (\w+)", http.get("/metrics").text):
        yield f"GET /metrics: gives the {kind} {name}", {name}
    for game in http.get("/api/games").json():
        for field in ("players", "bots"):
            for value in game[field]:
                signs = {value} if field == "bots" else set()
                yield f"GET /api/games: gives {game['game']} with {field} {value}", signs


def _of_schema(route, verb, within, schema, schemas, signs):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for part in [*schema.get("anyOf", ()), schema.get("items")]:
        if isinstance(part, dict):
            yield from _of_schema(route, verb, within, part, schemas, signs)
    for word in schema.get("enum", ()) if verb == "takes" else ():
        yield f"{route}: takes {within.rstrip('.')} as {word}", signs | {word}
    for name, field in schema.get("properties", {}).items():
        fact, named = f"{route}: {verb} {within}{name}", signs | {name}
        yield fact, named
        if verb == "takes":
            yield from _of_default(fact, field.get("default"), named)
            if name in schema.get("required", ()):
                yield f"{route}{NEEDS}{within}{name}", signs
        yield from _of_schema(route, verb, f"{within}{name}.", field, schemas, named)
