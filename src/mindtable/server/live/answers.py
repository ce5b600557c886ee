"""What the bot pool has worked out for each seat, so that asking again costs nothing."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from mindtable.server.live.table import LiveTable

T = TypeVar("T")

# More than a grid has cells. A card has many spellings, so the questions need a limit.
KEPT_ANSWERS = 500

Answers = dict[Hashable, asyncio.Task[Any]]
_kept: WeakKeyDictionary[LiveTable, dict[int, tuple[object, Answers]]] = WeakKeyDictionary()


async def answer(
    live: LiveTable,
    seat: int,
    question: Hashable,
    think: Callable[[Any, list[str]], Coroutine[Any, Any, T]],
) -> T:
    """`think` gets the seat's view and the players' names. Its answer lasts as long as they do."""
    game = live.running_game()
    names = live.table.names[: game.players]
    seats, moment = _kept.setdefault(live, {}), (live.seq, names)
    if seat not in seats or seats[seat][0] != moment:
        seats[seat] = moment, {}
    answers = seats[seat][1]
    if question not in answers:
        if len(answers) >= KEPT_ANSWERS:
            del answers[next(iter(answers))]
        answers[question] = asyncio.create_task(think(game.view(seat), names))
    task: asyncio.Task[T] = answers[question]
    try:
        return await asyncio.shield(task)
    except Exception:
        answers.pop(question, None)
        raise
