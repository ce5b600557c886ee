"""The jobs that workers are given. It imports little, since each worker pays for that anew."""

from collections.abc import Callable

import msgspec

from mindtable.core import reviews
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


def review(data: bytes) -> bytes:
    book, record = read_record(data)
    return msgspec.json.encode(reviews.review(book, record, None, report_progress))


def make_deck(sent: bytes) -> bytes:
    # As it was sent: a card set that nobody has checked may be nested too deeply to pickle.
    return make(convert(parse_json(sent), PrintOrder))
