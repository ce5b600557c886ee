"""Digests of the files that decide a game: Mindtable's, and a user's bot's."""

import ast
import inspect
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Any

from mindtable.arena.match import label_of
from mindtable.arena.outside import Command
from mindtable.core.edition import digest
from mindtable.games import folder_of

Digests = dict[str, str]
"""By the name of a file, or of another part."""

_PACKAGE = Path(__file__).parents[1]
_SHARED = ("arena/match.py", "arena/referee.py", "arena/leagues/fixtures.py", "core/rulebook.py")
_NOT_PLAYED = ("art", "balance", "coach", "printing", "puzzles", "tutorial.py")
_INTERPRETER = re.compile(r"(python|pypy|uv|node|deno|bun|java|dotnet|ruby|perl|bash|sh)[\d.]*")


@cache  # a process goes on running what it imported, whatever becomes of the files
def of_game(game: str) -> Digests:
    names = [
        path.relative_to(_PACKAGE).as_posix()
        for path in sorted((_PACKAGE / folder_of(game)).rglob("*"))
        if path.suffix in (".py", ".npy", ".npz")
    ]
    played = [name for name in names if name.split("/")[1] not in _NOT_PLAYED]
    return {name: digest([_PACKAGE / name]) for name in (*played, *_SHARED)}


def of_bot(bot: Any) -> Digests:
    """If its files cannot be found, there is only one."""
    settings = []
    while isinstance(bot, partial):
        settings.append((bot.args, bot.keywords))
        bot = bot.func
    entry = json.dumps([label_of(bot), settings], default=lambda _: None, skipkeys=True)
    parts = (
        _of_program(bot) if isinstance(bot, Command) else _of_class(bot) if callable(bot) else ()
    )
    return {"how it is entered": digest([], entry), **dict(parts)}


def _of_program(command: Command) -> Iterator[tuple[str, str]]:
    words = command.arguments()
    if isinstance(words, str):
        words = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', words)]
    for before, word in zip(["", *words], words, strict=False):
        path = Path(word.replace(".", "/") + ".py" if before == "-m" else word)
        with suppress(OSError):  # a word may be too long for a file's name
            if path.is_file() and not _INTERPRETER.fullmatch(path.stem):
                yield path.as_posix(), digest([path])
                yield from _of_imports(path) if path.suffix == ".py" else ()


def _of_class(bot: Any) -> Iterator[tuple[str, str]]:
    """Only what it uses of its own file, so that another bot can be added there."""
    maker = bot if hasattr(bot, "__qualname__") else type(bot)
    try:
        source = (path := Path(inspect.getfile(maker))).read_bytes()
        statements = ast.parse(source).body
    except (OSError, TypeError, SyntaxError):  # as for a class in a notebook
        return
    wanted, used = {maker.__qualname__.partition(".")[0]}, []
    while more := [it for it in statements if it not in used and wanted & _defined_by(it)]:
        used += more
        wanted |= {node.id for it in more for node in ast.walk(it) if isinstance(node, ast.Name)}
    if used:
        lines = [line for it in used for line in source.splitlines()[it.lineno - 1 : it.end_lineno]]
        yield "its code", digest([], repr(lines))
        yield from _of_imports(path)


def _defined_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.ClassDef(name) | ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)):
            return {name}
        case ast.Assign(targets):
            return {
                node.id for it in targets for node in ast.walk(it) if isinstance(node, ast.Name)
            }
    return set()


def _of_imports(script: Path) -> Iterator[tuple[str, str]]:
    """The modules beside a Python file that it imports."""
    finder = ModuleFinder([str(script.parent)], excludes=["mindtable"])
    with suppress(Exception):  # it may be broken, or written for another Python
        finder.run_script(str(script))
    for name, module in finder.modules.items():
        if name != "__main__" and (file := getattr(module, "__file__", None)):
            yield f"the module {name}", digest([Path(file)])
