"""Every claim that the coach may make about a position."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mindtable.core.reasons import Point, point
from mindtable.mindwar.coach.knowledge import Knowledge
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, houses_ahead
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak, house_of
from mindtable.mindwar.inference.certainty import needed
from mindtable.mindwar.inference.deduction import deduce
from mindtable.mindwar.inference.odds import Odds
from mindtable.mindwar.inference.proofs import fewest, reduced, shortest

_Proof = tuple[tuple[int, ...], dict[str, Any]]
"""Its clues and its facts."""

LIKELIER = 0.15  # a difference in odds that speaks for itself
_MAY_COMPLETE, _SEEN_ENOUGH = 0.25, 3


def remark(it: Knowledge, move: Move, instead_of: Move | None) -> Point:
    """A move's odds; for a certainty, its proof."""
    if not it.view.events:
        return point("mindwar/coach:opening")
    if isinstance(move, Lead):
        loot, size = it.loot[move.target], it.view.counts[move.target]
        return point(
            "mindwar/coach:leader", seat=move.target, cards=loot, count=len(loot), size=size
        )
    if (chance := it.chance(move)) == 1:
        clues, facts = _presence(it, move)
        return point("mindwar/coach:sure", clues, **facts)
    if chance and isinstance(move, Ask):
        return point("mindwar/coach:odds", chance=chance)
    if chance and not isinstance(move, Ask):
        return point("mindwar/coach:gamble", how="costly", chance=chance, house=move.house)
    if isinstance(move, Ask):
        clues, facts = _absence(it, move.card, {move.target})
        why = purpose(it, move, instead_of) or {"purpose": "none"}
        return point("mindwar/coach:cannot-hit", clues, **facts, **why)
    clues, facts = _disproof(it, move)
    return point("mindwar/coach:cannot-be-right", clues, **facts)


def _presence(it: Knowledge, move: Ask | Claim | Sneak) -> _Proof:
    facts = needed([move], it.view.players)
    if isinstance(move, Ask):
        seat, house = move.target, HOUSE_OF[move.card]
        if number := it.heard.taken.get(move.card):
            return (number,), {"how": "took", "seat": seat}
        clues, _ = shortest(it.view, facts)
        known = deduce(reduced(it.view, clues))
        unseen = (card for card in HOUSE_CARDS[house] if card not in it.heard.taken)
        is_alone = [card for card in unseen if seat in known.holders(card)] == [move.card]
        if is_alone and known.houses[house].shown >> seat & 1:
            return clues, {"how": "showed", "seat": seat, "house": house}
        return clues, {"how": _how(it, clues, house, "deduced"), "seat": seat}
    if facts.keys() <= {*it.view.hand}:
        return (), {"how": "in-hand", "house": move.house, "seat": it.seat}
    clues, _ = shortest(it.view, facts)
    return clues, {"how": _how(it, clues, move.house, "placed"), "house": move.house}


def _how(it: Knowledge, clues: tuple[int, ...], house: str, plain: str) -> str:
    """Asks in other Houses can only tell by filling hands."""
    houses = {house_of(it.view.events[number - 1]) for number in clues}
    return "counted" if houses - {house} else plain


def _absence(it: Knowledge, card: str, seats: set[int]) -> _Proof:
    """How the mover knows that none of those seats has a card."""
    view, seat, cards = it.view, min(seats), [card]
    if card in view.hand:
        return (), {"how": "own", "seat": it.seat, "cards": cards}
    if seats == {it.seat}:
        return (), {"how": "not-own", "seat": seat, "cards": cards}
    if number := it.heard.taken.get(card):
        return (number,), {"how": "took", "seat": view.events[number - 1].seat, "cards": cards}
    if len(seats) == 1 and (number := it.heard.lacked.get((seat, card))):
        how = "asked" if view.events[number - 1].seat == seat else "lacked"
        return (number,), {"how": how, "seat": seat, "cards": cards}
    clues, _ = shortest(view, {card: set(range(view.players)) - seats})
    return clues, {"how": _how(it, clues, HOUSE_OF[card], "elsewhere"), "cards": cards}


def _disproof(it: Knowledge, move: Claim | Sneak) -> _Proof:
    """The simplest reason why no deal makes a declaration right."""
    view, places = it.view, needed([move], it.view.players)
    for seat, count in Counter((move.holders or {}).values()).items():
        if count > view.counts[seat]:
            return (), {"how": "too-many", "seat": seat}
    proofs = [
        _absence(it, card, seats)
        for card, seats in places.items()
        if not any(it.odds.cards[card][seat] for seat in seats)
    ]
    proofs += [
        ((number,), {"how": "showed", "seat": seat, "house": house})
        for (seat, house), number in it.heard.showed.items()
        if house == move.house and not any(seat in seats for seats in places.values())
    ]
    if proofs:
        return min(proofs, key=lambda proof: (len(proof[0]), proof[1]["how"] == "elsewhere"))
    clues = fewest(view, {move.house}, lambda kept: not Odds(reduced(view, kept)).chance(move))
    for seat, house in it.heard.showed:
        named = {card for card, seats in places.items() if seat in seats}
        if house == move.house and named <= it.heard.taken.keys():
            return clues, {"how": "dealt", "seat": seat, "house": house}
    return clues, {"how": "no-room"}


def purpose(it: Knowledge, miss: Ask, other: Move | None) -> dict[str, Any] | None:
    """What an ask that cannot hit does, and the other move does not."""
    if not any(map(it.chance, it.asks)):
        return {"purpose": "tells" if it.tells_partners(miss) else "all-miss"}
    if not isinstance(other, Ask):
        return None
    if danger := _exposure(it, other):
        return {"purpose": "holds-back", "house": danger.facts["house"]}
    if it.chance(other) < 1 and it.loot[other.target] and not it.loot[miss.target]:
        return {"purpose": "keeps-turn", "rival": other.target}
    return {"purpose": "tells"} if it.tells_partners(miss) and it.chance(other) < 1 else None


def probably_theirs(it: Knowledge, move: Move) -> Point | None:
    if not isinstance(move, Sneak):
        return None
    lost = it.odds.together(dict.fromkeys(HOUSE_CARDS[move.house], it.rivals))
    return point("mindwar/coach:probably-theirs", house=move.house) if lost > 0.5 else None


def _exposure(it: Knowledge, ask: Ask) -> Point | None:
    house = HOUSE_OF[ask.card]
    seen = sum(card == ask.card or card in it.heard.taken for card in HOUSE_CARDS[house])
    if seen < _SEEN_ENOUGH or it.may_declare_after(ask):
        return None
    if (chance := it.completes(ask)) < _MAY_COMPLETE:
        return None
    facts = {"house": house, "cards": [ask.card], "seat": ask.target}
    return point("mindwar/coach:exposes", completes="surely" if chance == 1 else "maybe", **facts)


def objections(it: Knowledge, move: Move, better: Move | None) -> Iterator[Point | None]:
    """What holds against a move, and not against the other: the weightiest first."""
    chance, offered = it.chance(move), it.chance(better)
    if isinstance(move, Lead):
        if isinstance(better, Lead) and len(it.loot[better.target]) > len(it.loot[move.target]):
            yield remark(it, move, better)
    elif not chance:
        yield remark(it, move, None) if offered else None
    elif isinstance(move, Ask):
        yield from _to_an_ask(it, move, better)
    elif chance < 1 and (not isinstance(better, Claim | Sneak) or offered > chance + LIKELIER):
        yield remark(it, move, better)


def _to_an_ask(it: Knowledge, ask: Ask, better: Move | None) -> Iterator[Point | None]:
    chance, house, view = it.chance(ask), HOUSE_OF[ask.card], it.view
    if it.ends_game(ask) and houses_ahead(view.houses, it.seat) <= 0:
        yield point("mindwar/coach:ends-game")
    if isinstance(better, Claim | Sneak):
        if chance < 1:
            yield point("mindwar/coach:passes-up", how="risks", house=better.house)
        elif not it.may_declare_after(ask):
            yield point("mindwar/coach:passes-up", how="closes", house=better.house)
    if not isinstance(better, Ask):
        return
    if it.chance(better) > chance + LIKELIER:
        yield remark(it, ask, better)
    if not _exposure(it, better):
        yield _exposure(it, ask)
    if chance == 1:
        return
    loot, other = it.loot[ask.target], HOUSE_OF[better.card]
    if loot and (it.chance(better) == 1 or not it.loot[better.target]):
        yield point("mindwar/coach:hands-turn", seat=ask.target, cards=loot, count=len(loot))
    if it.chance(better) and not it.has_asked(house) and it.has_asked(other):
        yield point("mindwar/coach:reveals", seat=it.seat, house=house, cards=[ask.card])
