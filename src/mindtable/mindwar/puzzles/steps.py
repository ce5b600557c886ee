"""A proof in words. A step rests only on the table, the moves that it cites, and earlier steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from mindtable.core.coaching import capital
from mindtable.core.reading import all_of, one_of
from mindtable.mindwar.coach.evidence import Evidence
from mindtable.mindwar.coach.explanations import Counting, nowhere_else, ruled_out
from mindtable.mindwar.coach.words import the
from mindtable.mindwar.engine.cards import BIT, HOUSE_OF
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import Facts


def steps(view: View, facts: Facts, names: Sequence[str]) -> list[str]:
    heard = Evidence(view)
    counting = Counting(view, heard, names)
    hands = {seat for seat, count in enumerate(view.counts) if count and seat != view.seat}
    used, arguments, ends = dict.fromkeys(facts), [], defaultdict(list)
    for card, seats in facts.items():
        if card in view.hand or card in heard.taken:
            continue
        left = hands - ruled_out(view, heard, card, names).keys()
        arguments += (made := [counting.against(seat, card) for seat in sorted(left - seats)])
        if made and made[0].settled != BIT[card]:
            ends[one_of(names[seat] for seat in sorted(left & seats))].append(card)
    for seat, cards in (it for argument in arguments for it in argument.given.items()):
        for card in deck_of(view.rules).cards_in(cards):
            if card in view.hand or card in heard.taken or (seat, card) in heard.lacked:
                used[card] = None

    own = [card for card in used if card in view.hand]
    unseen = [card for card in used if card not in own and card not in heard.taken]
    lines = [f"You hold {the(own)}."] if own else []
    lines += _takings(view, heard, used.keys() - {*own, *unseen}, names)
    for card in unseen:
        reasons, name = ruled_out(view, heard, card, names), capital(the([card]))
        if len(left := hands - reasons.keys()) == 1 or left <= facts.get(card, set()):
            holders = one_of(names[seat] for seat in sorted(left))
            lines.append(
                f"{name} is with {holders}: {nowhere_else(view, reasons.values(), names)}."
            )
        elif reasons:
            others = one_of(names[seat] for seat in reasons)
            lines.append(f"{name} is not with {others}: {'; '.join(reasons.values())}.")
    lines += dict.fromkeys(argument.text for argument in arguments)
    return lines + [f"So {the(cards)} must be with {holders}." for holders, cards in ends.items()]


def _takings(
    view: View, heard: Evidence, cards: Iterable[str], names: Sequence[str]
) -> Iterator[str]:
    """A line for each hand and House."""
    taken = defaultdict[tuple[int, str], list[str]](list)
    for number, card in sorted((heard.taken[card], card) for card in cards):
        taken[view.events[number - 1].seat, HOUSE_OF[card]] += [f"{the([card])} at move {number}"]
    for (seat, _), parts in taken.items():
        them = "it" if len(parts) == 1 else "them"
        yield f"{names[seat]} took {all_of(parts)}, and nobody has taken {them} since."
