"""Making puzzles of any game, and finding those that a player passed over."""

from collections.abc import Collection, Iterator
from random import Random
from typing import Any, NamedTuple

from mindtable.core.errors import MalformedError
from mindtable.core.puzzles import NAMES, Puzzles, Riddle
from mindtable.games import AnyRulebook

MOST_FROM_A_GAME = 5


class Found(NamedTuple):
    at: int
    """The moves made before it."""
    riddle: Riddle


def part_of(book: AnyRulebook) -> Puzzles:
    if book.puzzles is None:
        raise MalformedError(f"{book.title} has no puzzles")
    return book.puzzles


def riddles(
    book: AnyRulebook, record: Any, kinds: Collection[str], seat: int | None = None
) -> Iterator[Found]:
    """Each answer once for a seat, where it first could be known."""
    game, seen = book.replay(record, 0), set[tuple[int, str]]()
    for at, move in enumerate(record.moves):
        if game.turn == move.seat and seat in (None, move.seat):
            for riddle in part_of(book).find(game.view(move.seat), record.names, kinds):
                if (answer := (move.seat, repr(riddle.solution[-1]))) not in seen:
                    seen.add(answer)
                    yield Found(at, riddle)
        book.apply(game, move)


def fresh(book: AnyRulebook, chance: Random) -> Iterator[tuple[Any, list[Found]]]:
    """Endless games, each with a few puzzles: of the themes and difficulties given least so far."""
    part, given = part_of(book), list[Riddle]()

    def commonness(found: Found) -> int:
        theme, difficulty = found.riddle.theme, found.riddle.difficulty
        return sum((it.theme == theme) + (it.difficulty == difficulty) for it in given)

    while True:
        game = part.played(chance)
        record = game.record(NAMES[: game.players])
        left, chosen = list(riddles(book, record, part.kinds)), list[Found]()
        chance.shuffle(left)
        while left and len(chosen) < MOST_FROM_A_GAME:
            chosen.append(best := min(left, key=commonness))
            given.append(best.riddle)
            clues = set(best.riddle.clues)
            left = [it for it in left if 2 * len(clues & {*it.riddle.clues}) < len(it.riddle.clues)]
        yield record, chosen


def missed(book: AnyRulebook, record: Any, seat: int) -> list[Found]:
    """Sure things that a seat's own player had not done by the end of that turn."""
    part, passed = part_of(book), []
    for found in riddles(book, record, part.kinds, seat):
        if record.other_player(found.at + 1, seat):
            continue
        game = book.replay(record, found.at)
        start, done = game.view(seat), False
        for move in record.moves[found.at :]:
            if game.turn != seat or done:
                break
            book.apply(game, move)
            done = part.progress(found.riddle, start, game.view(seat)) == "solved"
        if not done and game.turn != seat:
            passed.append(found)
    passed.sort(key=lambda it: part.kinds.index(it.riddle.kind))
    firsts = {found.at: found for found in reversed(passed)}
    return [firsts[at] for at in sorted(firsts)]
