"""The fewest asks that still prove some facts."""

from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.moves import AskEvent, Lead
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import Facts, proves
from mindtable.mindwar.inference.clues import Clues
from mindtable.mindwar.inference.deduction import deduce

_SILENCE = Lead(0, 0)
_SEEN_CARD, _MISS, _COUNTING = 0.5, 1.0, 3.0


def reduced(view: View, numbers: Collection[int]) -> View:
    """As if only those moves had been heard. They keep their numbers, as do any later ones."""
    events = (it if number in numbers else _SILENCE for number, it in enumerate(view.events, 1))
    return replace(view, events=tuple(events))


def shortest(view: View, facts: Facts) -> tuple[tuple[int, ...], float]:
    """The numbers of asks of which none can be spared, and how deep the deduction from them is."""
    asks = _asks(view)

    def enough(numbers: Iterable[int], counting: bool = True) -> bool:
        clues = Clues(view.players, (asks[number] for number in numbers))
        return proves(deduce(view, clues, counting=counting), facts)

    kept = fewest(view, {HOUSE_OF[card] for card in facts}, enough)
    depth = sum(_SEEN_CARD if asks[number].hit else _MISS for number in kept)
    return kept, depth + (0 if enough(kept, counting=False) else _COUNTING)


def fewest(view: View, houses: set[str], enough: Callable[[list[int]], bool]) -> tuple[int, ...]:
    """Asks that are `enough`, of which none can be spared: of those Houses, if they will do."""
    asks = _asks(view)

    def misleads(numbers: list[int], dropped: int) -> bool:
        """A hit can outdate what an earlier ask showed."""
        hit = asks[dropped]
        earlier = (asks[number] for number in numbers if number < dropped)
        return hit.hit and any(
            it.card == hit.card or (it.seat, HOUSE_OF[it.card]) == (hit.target, HOUSE_OF[hit.card])
            for it in earlier
        )

    kept = [number for number, ask in asks.items() if HOUSE_OF[ask.card] in houses]
    if not enough(kept):
        kept = list(asks)
        for house in sorted({HOUSE_OF[ask.card] for ask in asks.values()}):
            if enough(others := [it for it in kept if HOUSE_OF[asks[it].card] != house]):
                kept = others
    for number in kept.copy():
        if not misleads(kept, number) and enough(others := [it for it in kept if it != number]):
            kept = others
    return tuple(kept)


def _asks(view: View) -> dict[int, AskEvent]:
    """Those for cards in play, by their numbers."""
    return {
        number: event
        for number, event in enumerate(view.events, 1)
        if isinstance(event, AskEvent) and HOUSE_OF[event.card] not in view.houses
    }
