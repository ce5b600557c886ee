"""What speaks for a move. Cards are judged by their effects, so any set will do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from mindtable.core.coaching import a_chance
from mindtable.core.reading import all_of, counted
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.worth import Holder, being_worth
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, MAX_SPEND, Traits, clashes
from mindtable.mindgame.cardsets.wording import clashing
from mindtable.mindgame.coach.words import affinities, chi_in, choice_in, hits_all, named
from mindtable.mindgame.engine.legal import traits_of, victims_of
from mindtable.mindgame.engine.moves import Attack, Draw, Meditate, Move, Pick, Pickup, Place, Store
from mindtable.mindgame.engine.table import chi_to_draw, inspiration_to_see
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import STACK, place

_TYPICAL = Holder(exposure=0.8, in_memory=0.4, armed=0.7, partial=0.4, luck=0.25)


class Holding(NamedTuple):
    useful: int
    """Dark and Light together count as one."""
    clash: bool


def holding_after(view: View, move: Move | None) -> Holding:
    """The mover's Affinities once the cards that a move chooses have moved."""
    own = [card for card in view.hand + view.memory if card in view.rules.cards.affinities]
    if move and (made := choice_in(view, move)):
        choice, cards = made
        for card in filter(view.rules.cards.affinities.__contains__, cards):
            if choice.do == "keep" or (choice.do == "take" and choice.owner != move.seat):
                own.append(card)
            elif choice.do in ("give", "bury") and choice.owner == move.seat:
                own.remove(card)
    return Holding(len(own) - clashes(own), clashes(own))


def effect_of(view: View, being: str | None) -> Literal["helps", "hinders", "nothing", "mixed"]:
    """What a Being does for whoever it is in front of."""
    traits = asdict(view.rules.cards.traits[being])
    good = {
        being_worth(Traits(**{name: it}), _TYPICAL) > 0
        for name, it in traits.items()
        if it and name != "expires"
    }
    if len(good) == 1:
        return "helps" if good.pop() else "hinders"
    return "mixed" if good else "nothing"


def merit(judge: Judge, move: Move, names: Sequence[str]) -> str:
    """A clause. It begins with a word of ours, never a name, so that it can be capitalised."""
    view = judge.view
    match move:
        case Draw(stack="chi"):
            return "it adds Chi, which pays for Attacks and Beings"
        case Draw():
            return "only that stack has Affinities, Beings and Attacks"
        case Meditate():
            return _meditation(judge)
        case Store():
            return _store(view, move.card)
        case Pickup():
            return _pickup(judge, move)
        case Pick():
            return next(_choice(judge, move, names))
        case Place():
            return _place(view, move, names)
        case Attack():
            return next(_attack(judge, move, names))
    return f"with {affinities(view.held)} and no clash, it wins the game"


def _luck(judge: Judge) -> str:
    view = judge.view
    seen = inspiration_to_see(traits_of(view, judge.seat), view.inspiration_count)
    share = min(judge.odds.affinities[STACK] / view.inspiration_count, 1.0)
    chance = 1 - (1 - share) ** seen
    if chance < 0.02:
        return "a new card, though hardly an Affinity"
    return f"about {a_chance(min(chance, 0.99))} of an Affinity"


def _meditation(judge: Judge) -> str:
    view, purse = judge.view, chi_in(judge.view, judge.view.hand)
    count = chi_to_draw(traits_of(view, judge.seat), view.chi_count)
    gain = f"it draws {counted(count, 'Chi card', 'Chi cards')}"
    if view.inspiration_count:
        gain += f", and then Inspiration offers {_luck(judge)}"
    if not judge.actions():
        return f"with no useful Action open, {gain}"
    if purse < MAX_SPEND:
        return f"with {f'only {purse}' if purse else 'no'} Chi in Hand, {gain}"
    return gain


def _store(view: View, card: str | None) -> str:
    held = [it for it in view.hand if it in view.rules.cards.affinities]
    if card in held:
        if len(held) > 1:
            return "with Affinities in both Hand and Memory, a raid on one cannot take them all"
        return f"in Memory, {named(view, [card])} is safe from Attacks on the Hand"
    if card:
        if held and view.phase == "start":
            return f"it leaves {named(view, held)} in Hand, where an Affinity gives a discount"
        return "a card in Memory that is no Affinity is a decoy for thieves"
    if len(held) == 1 and not traits_of(view, view.seat or 0).no_discount:
        return f"it keeps {named(view, held)} in Hand, where it gives a discount"
    return "every card stays in Hand, where it can be used"


def _pickup(judge: Judge, move: Pickup) -> str:
    view = judge.view
    if move.source == "inspiration":
        return f"it offers {_luck(judge)}"
    if move.source == "being":
        being = view.beings[move.seat]
        if effect_of(view, being) == "hinders":
            return f"it ends the harm that {named(view, [being])} does"
        if traits_of(view, move.seat).expires == "meditation":
            return f"it keeps {named(view, [being])}, which would leave after this Meditation"
        return "it frees the place for another Being"
    if move.store in view.rules.cards.affinities and move.store != view.memory[0]:
        return f"it moves {named(view, [move.store])} out of reach of Attacks on the Hand"
    if move.store == view.memory[0]:
        if len(set(view.memory)) == 1:
            return "it leaves Hand and Memory as they are"
        return "it sends the Memory’s top card to the bottom, and keeps the Hand as it is"
    top = view.memory[0]
    if top in view.rules.cards.affinities:
        return f"it moves {named(view, [top])} out of reach of Attacks on the Memory"
    spent = "" if view.inspiration_count else "the Inspiration Stack is empty, and "
    return f"{spent}it brings {named(view, [top])} back to Hand"


def _choice(judge: Judge, move: Pick | Attack, names: Sequence[str]) -> Iterator[str]:
    view, made = judge.view, choice_in(judge.view, move)
    assert made
    (choice, cards), kinds = made, view.rules.cards.affinities
    before, after, chi = holding_after(view, None), holding_after(view, move), chi_in(view, cards)
    if before.clash and not after.clash:
        yield f"it ends the clash of {clashing(view.rules.cards)}, which bars a win"
    if after.useful > before.useful:
        ready = after.useful >= view.needed and not after.clash
        then = ", enough for a Revelation next turn" if ready else f" of the {view.needed} needed"
        besides = f", with {chi} Chi besides" if chi and not ready else ""
        yield f"that makes {affinities(after.useful)}{then}{besides}"
    if not choice.cards:
        yield "there is nothing here that may be picked"
    theirs, chosen = choice.owner != move.seat, [card for card in cards if card in kinds]
    if theirs and chosen and (choice.do, choice.zone) != ("sink", "memory"):
        whose = f"{names[choice.owner]}’s {choice.zone.title()}"
        yield f"it moves {named(view, chosen)} out of {whose}"
    if choice.do in ("take", "keep") and (theirs or choice.do == "keep"):
        own = view.hand + view.memory
        left = [card for card in (DARK, LIGHT) if card in choice.cards and card not in cards]
        if left and clashes((*own, *cards, *left)):
            both = clashing(view.rules.cards)
            yield f"it leaves {named(view, left)}, as nobody can win with both {both}"
        if not kinds.intersection(choice.cards):
            others = Counter(card for card in cards if not view.rules.cards.chi.get(card))
            prizes = [f"{chi} Chi"] * bool(chi)
            prizes += [named(view, [card] * copies) for card, copies in others.items()]
            yield f"no Affinity is on offer{f', but it gains {all_of(prizes)}' if cards else ''}"
    if choice.do in ("give", "bury") and not theirs and not chosen:
        yield "it parts with no Affinity"
    if theirs and cards:
        yield f"it takes {named(view, cards)} out of {names[choice.owner]}’s use"
    if choice.do == "sink" and chosen:
        yield f"in Memory, {named(view, chosen)} cannot be reached by Attacks on the Hand"
    if choice.do in ("take", "keep") and cards:
        yield f"it brings {named(view, cards)} to Hand"
    yield "it moves no Affinity" if not chosen else f"it moves {named(view, chosen)}"


def _text(view: View, card: str) -> str:
    return f"“{view.rules.cards.by_id[card].text}”"


def _place(view: View, move: Place, names: Sequence[str]) -> str:
    if move.target != move.seat:
        if effect_of(view, move.card) == "nothing":
            return f"until it is picked up, {names[move.target]} has no room for a better Being"
        return f"from now on {names[move.target]} plays under {_text(view, move.card)}"
    traits = view.rules.cards.traits[move.card]
    if traits.expires:
        return f"it prepares the next Attack: {_text(view, move.card)}"
    if view.held and (traits.blocks or max(traits.guard, traits.grip) > 0):
        return f"it helps to guard {affinities(view.held)}: {_text(view, move.card)}"
    return f"it works on every turn from now on: {_text(view, move.card)}"


def is_naming(view: View, move: Attack) -> bool:
    return view.rules.cards.attacks[move.card].effect[0].do == "name"


def _named_prospects(judge: Judge, move: Attack, victims: list[int]) -> tuple[float, str]:
    view, rows = judge.view, judge.odds.rows
    chances = {
        card: sum(rows[card][place(it, zone)] for it in victims for zone in ("hand", "memory"))
        for card in move.pick
    }
    expected, sure = sum(chances.values()), [card for card in chances if chances[card] > 0.9]
    if sure:
        guesses = ", and the rest is a guess" * (len(sure) < len(chances))
        return expected, f"from what has been seen, naming {named(view, sure)} should hit{guesses}"
    best = max(chances.values(), default=0.0)
    if best < 0.05:
        return expected, "a hit is unlikely"
    return expected, f"the likeliest name has about {a_chance(round(best, 1) or 0.1)} of a hit"


def prospects(judge: Judge, move: Attack, names: Sequence[str]) -> tuple[float, str] | None:
    """The Affinities expected where an Attack steals from, and that in words; None if no theft."""
    view, odds = judge.view, judge.odds
    card = view.rules.cards.attacks[move.card]
    victims = victims_of(view, move.seat, card, move.target)
    if is_naming(view, move):
        return _named_prospects(judge, move, victims) if victims else None
    zones = dict.fromkeys(
        step.zone
        for step in card.effect
        if step.do in ("take", "bury") and step.zone != "being" and step.only in (None, "affinity")
    )
    if not hits_all(view, move):
        victims = [move.target]
    if not zones or not victims or move.seat in victims:
        return None
    places = [place(victim, zone) for victim in victims for zone in zones]
    expected = sum(odds.affinities[where] for where in places)
    kinds = [card.id for card in view.rules.cards.cards if card.kind == "affinity"]
    seen = [card for n, card in enumerate(kinds) if sum(odds.each[at][n] for at in places) > 0.985]
    whose = "some rival" if len(victims) > 1 else names[victims[0]]
    where = f"{whose}’s {all_of(zone.title() for zone in zones)}"
    if seen:
        return expected, f"from what has been seen, {named(view, seen)} should be in {where}"
    if expected >= 1.5:
        return expected, f"about {affinities(round(expected))} can be expected in {where}"
    none = prod(max(1 - sum(odds.each[at][n] for at in places), 0) for n in range(len(kinds)))
    if none > 0.85:
        return expected, f"an Affinity is unlikely in {where}"
    return (
        expected,
        f"there is about {a_chance(min(round(1 - none, 1), 0.9))} of an Affinity in {where}",
    )


def is_close(judge: Judge, rival: int) -> bool:
    held = sum(judge.odds.affinities[place(rival, zone)] for zone in ("hand", "memory"))
    return held > judge.view.needed - 1.5


def _attack(judge: Judge, move: Attack, names: Sequence[str]) -> Iterator[str]:
    view, card = judge.view, judge.view.rules.cards.attacks[move.card]
    rival, being = move.target != move.seat, view.beings[move.target]
    if rival and traits_of(view, move.target).blocks:
        yield f"it will be blocked, but that removes {named(view, [being])} for the next Attack"
    if choice_in(view, move) and not is_naming(view, move):
        yield from _choice(judge, move, names)
    if found := prospects(judge, move, names):
        expected, words = found
        if expected < 0.15:
            hope = "a miss shows where they are not" if is_naming(view, move) else "it sees more"
            if any(step.do == "take" and not step.only for step in card.effect):
                hope = "it can win other cards"
            yield f"{words}, but {hope if chi_in(view, move.pay) else 'it costs no Chi'}"
        close = rival and is_close(judge, move.target)
        yield words + f", and {names[move.target]} looks close to winning" * close
    if being and not hits_all(view, move) and any(step.zone == "being" for step in card.effect):
        whose = f"{names[move.target]}’s " * rival
        yield f"it moves {whose}{named(view, [being])} away: {_text(view, being)}"
    if all(step.do == "look" for step in card.effect):
        yield f"it shows {f'whether {names[move.target]}' if rival else 'who'} is worth robbing"
    price = chi_in(view, move.pay)
    yield f"for {price or 'no'} Chi it does this: {_text(view, move.card)}"
