"""`mindtable bot`."""

import io
import json
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from msgspec.structs import asdict

from mindtable.cli.output import print_json
from mindtable.cli.waiting import warm_up
from mindtable.core.errors import MalformedError, located
from mindtable.core.parts import Bot
from mindtable.core.reading import as_object, check_size, fold, keyword, parse_json
from mindtable.core.record import MAX_RECORD_BYTES
from mindtable.games import GAMES, rulebook


def bot(
    level: Annotated[
        str,
        typer.Argument(
            help="random, novice, casual, keen, regular, expert or master; in Mind War and "
            "Literature also sharp or veteran.",
            metavar="LEVEL",
        ),
    ],
    seed: Annotated[
        int | None, typer.Option(help="Makes its choices repeatable.", envvar="MINDTABLE_BOT_SEED")
    ] = None,
) -> None:
    """Play from views: read one a line on standard input, and print a move for each."""
    levels = dict.fromkeys(name for game in GAMES for name in rulebook(game).bots.levels)
    keyword(level, levels, "bot level")
    bots: dict[str, Bot] = {}
    for number, line in enumerate(_lines(), 1):
        if not line.strip():
            continue
        with located(f"line {number}"):
            fields = as_object(parse_json(line), "a view")
            book = rulebook(fields.get("game"))
            if book.name not in bots:
                bots[book.name] = book.bots.make(level, seed)
                warm_up(book.bots, fold(level))
            print_json(_answer(bots[book.name], book.read_view(fields)))


def _answer(player: Bot, view: Any) -> object:
    """To a seat that may move out of turn, None is an answer too."""
    if view.seat != view.turn and any(asdict(view.legal).values()):
        return getattr(player, "interject", lambda view: None)(view)
    return player.choose(view)


def _lines() -> Iterator[str]:
    stream = sys.stdin.buffer
    if not isinstance(stream, io.BufferedReader):
        stream = io.BufferedReader(stream)
    # As `decode_text` does, but a line at a time.
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]))
    try:
        while line := text.readline(MAX_RECORD_BYTES + 1):
            check_size(line, MAX_RECORD_BYTES, "a view")
            yield line
    except UnicodeDecodeError:
        raise MalformedError("the views are not Unicode: send them as UTF-8") from None
