"""Digests of the files that decide a game: Mindtable's, and a user's bot's."""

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
    name = bot.__module__ if callable(bot) else "", label_of(bot)
    entry = json.dumps([name, settings], default=lambda _: None, skipkeys=True)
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
    with suppress(OSError, TypeError):  # as for a class in a notebook
        path = Path(inspect.getfile(bot if hasattr(bot, "__qualname__") else type(bot)))
        yield path.name, digest([path])
        yield from _of_imports(path)


def _of_imports(script: Path) -> Iterator[tuple[str, str]]:
    """The modules beside a Python file that it imports."""
    finder = ModuleFinder([str(script.parent)], excludes=["mindtable"])
    with suppress(Exception):  # it may be broken, or written for another Python
        finder.run_script(str(script))
    for name, module in finder.modules.items():
        if name != "__main__" and (file := getattr(module, "__file__", None)):
            yield f"the module {name}", digest([Path(file)])
