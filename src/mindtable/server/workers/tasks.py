"""The jobs that workers are given. It imports little, since each worker pays for that anew."""

from collections.abc import Callable
from typing import Any

import msgspec

from mindtable.core import reviews
from mindtable.core.errors import located
from mindtable.core.reading import convert, parse_json
from mindtable.games import AnyRulebook, read_record, rulebook
from mindtable.printing import PrintOrder, make
from mindtable.server.workers.child import report_progress

Question = Callable[..., object]


def warm_up(game: str, *levels: str) -> None:
    """Compiles or loads those levels' code, or else all of the game's."""
    bots = rulebook(game).bots
    for level in levels or bots.compiled_levels:
        bots.warm_up(level)


def answer(question: Question, game: str, view: bytes, *more: object) -> bytes:
    book = rulebook(game)
    return msgspec.json.encode(question(book, book.unpack_view(view), *more))


def choose(book: AnyRulebook, view: object, level: str) -> object:
    return book.bots.make(level).choose(view)


def hint(book: AnyRulebook, view: object, names: list[str]) -> object:
    return book.coach and book.coach.hint(view, names)


def odds(book: AnyRulebook, view: object, names: list[str]) -> object:
    return book.odds and book.odds.report(view)


def explain(book: AnyRulebook, view: object, names: list[str], card: str, seat: int) -> object:
    return book.odds and book.odds.explain(view, card, seat, names)


def review(data: bytes, first: int | None) -> bytes:
    book, record = read_record(data)
    seats, made = sorted(range(len(record.names)), key=lambda seat: seat != first), []
    for verdict in reviews.verdicts(book, record, seats):
        made.append(verdict)
        report_progress(len(made), len(record.moves), verdict)
    return msgspec.json.encode(reviews.summed_up(book, record, made))


def judge(data: bytes, at: int, move: Any) -> bytes:
    """The verdict on a move in place of the record's next. It is not played."""
    book, record = read_record(data)
    game = book.replay(record, at)
    with located(f"move {at + 1}"):
        checked = game.check(move)
    assert book.coach
    return msgspec.json.encode(book.coach.judge()(game.view(move.seat), checked, record.names))


def make_deck(sent: bytes, photos: dict[str, bytes]) -> bytes:
    # As it was sent: a card set that nobody has checked may be nested too deeply to pickle.
    return make(convert(parse_json(sent), PrintOrder), photos=photos)
