"""Puzzles as the site sets them. Nothing is stored: each request brings the solver's moves."""

import lzma
from datetime import date
from functools import cache
from random import Random
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Raw, Struct

from mindtable.core.errors import IllegalMoveError, MalformedError, located
from mindtable.core.rulebook import read_seat
from mindtable.core.words import say
from mindtable.games import read_record, rulebook
from mindtable.puzzles import missed, part_of
from mindtable.server.model.faces import of_names

DAILY_DIFFICULTIES = (3, 4)


class Entry(NamedTuple):
    record: bytes
    at: int
    kind: str
    difficulty: int
    theme: str


class Theme(Struct):
    theme: str
    title: str
    puzzles: list[str]


class Shelf(Struct):
    """A game's puzzles, by their ids."""

    by_difficulty: list[list[str]]
    by_game: list[list[str]]
    """Those that come from one recorded game."""
    themes: list[Theme]
    daily: str
    day: str


class Attempt(Struct):
    """A puzzle after a solver's moves. A move that is `wrong` or `beside` the task is not made."""

    kind: str
    difficulty: int
    task: str
    clues: tuple[int, ...]
    names: tuple[str, ...]
    faces: list[str]
    view: Any
    ending: Any
    status: Literal["open", "beside", "wrong", "failed", "solved"]
    remark: str
    """On the last move."""
    why: str | None
    """The answer, once the puzzle is solved or given up."""


class Missed(Struct):
    puzzle: str
    move: int
    task: str
    unless: tuple[dict[str, Any], ...]


@cache
def bank(game: str) -> list[Entry]:
    entries = []
    with lzma.open(part_of(rulebook(game)).bank) as lines:
        for line in lines:
            places, raw = msgspec.json.decode(line, type=tuple[list[Any], Raw])
            record = bytes(raw)
            entries += [Entry(record, *place) for place in places]
    return entries


def _grouped(game: str, field: str) -> dict[Any, list[str]]:
    """The ids, by a field of their entries. The groups with easier puzzles come first."""
    groups: dict[Any, list[str]] = {}
    for number, entry in sorted(enumerate(bank(game), 1), key=lambda it: it[1].difficulty):
        groups.setdefault(getattr(entry, field), []).append(str(number))
    return groups


def shelf(game: str, day: date) -> Shelf:
    ids, games, themes = (_grouped(game, it) for it in ("difficulty", "record", "theme"))
    title = part_of(rulebook(game)).theme_title
    offered = [Theme(theme, say(title, theme=theme), them) for theme, them in themes.items()]
    fit = [puzzle for level in DAILY_DIFFICULTIES for puzzle in ids[level]]
    Random(game).shuffle(fit)
    daily = fit[day.toordinal() % len(fit)]
    return Shelf([*ids.values()], [*games.values()], offered, daily, day.isoformat())


def attempt(
    data: bytes, at: int, kind: str, moves: list[Any], give_up: bool, clue: int | None
) -> bytes:
    """Empty if there is no such puzzle."""
    book, record = read_record(data)
    part, game = part_of(book), book.replay(record, at)
    start = game.view(seat := game.turn)
    riddle = next(part.find(start, record.names, {kind} & {*part.kinds}), None)
    if riddle is None or riddle.kind != kind:
        return b""
    status: Any = "open"
    remark, made = "", []
    for number, raw in enumerate(moves, 1):
        with located(f"move {number}"):
            if status != "open":
                raise IllegalMoveError("the move before it ended the puzzle")
            move = book.read_move(raw)
            settled = book.settle(game, move, Random(0))
        made.append((game.view(seat), game.check(move)))
        verdict, remark = part.rule(riddle, *made[-1], record.names)
        if verdict == "sure":
            book.apply(game, settled)
        status = part.progress(riddle, start, game.view(seat)) if verdict == "sure" else verdict
    if status == "solved":
        riddle = part.answered(riddle, made, record.names)
    if clue is not None:
        if clue not in riddle.clues:
            raise MalformedError(f"move {clue} is not a clue to this puzzle")
        end = next((n for n in range(clue, at) if not part.goes_on(start.events[n - 1])), at)
        game = book.replay(record, end)
    return msgspec.json.encode(
        Attempt(
            kind=kind,
            difficulty=riddle.difficulty,
            task=riddle.task,
            clues=riddle.clues,
            names=record.names,
            faces=of_names(["You" if n == seat else it for n, it in enumerate(record.names)]),
            view=game.view(seat),
            ending=book.summary(game) if game.over else None,
            status=status,
            remark=remark,
            why=riddle.why if give_up or status == "solved" else None,
        )
    )


def passed_over(data: bytes, replay: str, seat: int) -> bytes:
    book, record = read_record(data)
    found = missed(book, record, read_seat(seat, len(record.names), MalformedError))
    return msgspec.json.encode(
        [Missed(f"{replay}-{at}-{it.kind}", at + 1, it.task, it.unless) for at, it in found]
    )
