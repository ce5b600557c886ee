"""The slow, plain way to tell where cards can be."""

from itertools import product

from mindtable.mindwar import HOUSES, AskEvent
from mindtable.mindwar.engine.cards import HOUSE_CARDS


def layouts(view, house):
    """Each way that a House can lie now, found by playing its asks from every possible deal."""
    names = HOUSE_CARDS[house]
    asks = [e for e in view.events if isinstance(e, AskEvent) and e.card in names]
    for start in product(range(view.players), repeat=6):
        holder = dict(zip(names, start, strict=True))
        for ask in asks:
            was = holder[ask.card]
            if was == ask.seat or (was == ask.target) != ask.hit or ask.seat not in holder.values():
                break
            if ask.hit:
                holder[ask.card] = ask.seat
        else:
            if all((holder[card] == view.seat) == (card in view.hand) for card in names):
                yield tuple(holder.values())


def notes_by_brute_force(view):
    seats = range(view.players)
    by_sizes = {house: {} for house in HOUSES if house not in view.houses}
    for house, groups in by_sizes.items():
        for layout in layouts(view, house):
            groups.setdefault(tuple(map(layout.count, seats)), []).append(layout)
    expected = {"cards": {}, "holds": {}}
    for house, groups in by_sizes.items():
        room = {view.counts}
        for other in by_sizes.keys() - {house}:
            left = (tuple(map(int.__sub__, r, sizes)) for r in room for sizes in by_sizes[other])
            room = {sizes for sizes in left if min(sizes) >= 0}
        possible = [layout for sizes in room for layout in groups.get(sizes, [])]
        for n, card in enumerate(HOUSE_CARDS[house]):
            expected["cards"][card] = sorted({layout[n] for layout in possible})
        expected["holds"][house] = [s for s in seats if all(s in layout for layout in possible)]
    return expected
