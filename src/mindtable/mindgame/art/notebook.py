"""A table as a notebook shows it."""

from collections.abc import Iterable, Mapping, Sequence

from mindtable.core import notebook
from mindtable.mindgame.art.palette import KIND_COLOURS
from mindtable.mindgame.engine.view import View, standing


def of_table(view: View, minds: Mapping[int | None, tuple[Sequence[str], Sequence[str]]]) -> str:
    """`minds` has the Hand and Memory of each seat whose cards are all to be shown."""

    def pile(ids: Iterable[str | None], count: int = 0) -> str:
        cards = [view.rules.cards.by_id[it] for it in ids if it]
        faces = "".join(notebook.card(it.name, *KIND_COLOURS[it.kind]) for it in cards)
        return faces or (notebook.backs(count) if count else "")

    bare = {(it.owner, it.zone): it.cards for it in view.face_up}
    rows = [("", "Hand", "Memory, from the top", "Being")]
    for seat in range(view.players):
        hand, memory = minds.get(seat) or (bare.get((seat, it), ()) for it in ("hand", "memory"))
        piles = pile(hand, view.hand_counts[seat]), pile(memory, view.memory_counts[seat])
        rows.append((f"Seat {seat}{' ◀' * (seat == view.turn)}", *piles, pile([view.beings[seat]])))
    rows.append(("Stacks", f"{view.chi_count} Chi, {view.inspiration_count} Inspiration", "", ""))
    if view.seen:
        rows.append(("Picking among", pile(view.seen), "", ""))
    return notebook.grid(standing(view), rows)
