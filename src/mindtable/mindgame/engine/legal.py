"""What a seat may do now. Worked out from its view alone, so it leaks nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, BeingCard, CardSet
from mindtable.mindgame.cardsets.wording import step_text
from mindtable.mindgame.effects.conditions import CONDITIONS, Scene
from mindtable.mindgame.effects.steps import Order
from mindtable.mindgame.effects.terms import Stack
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.engine.costs import (
    Payments,
    cost_changes,
    opens_with_own_pick,
    payments,
    pickup_payment,
    skips,
)
from mindtable.mindgame.engine.pending import Question
from mindtable.mindgame.engine.steps import Cast, asking, extent, open_zones
from mindtable.mindgame.engine.table import chi_to_draw, inspiration_to_see, rivals_of
from mindtable.mindgame.engine.view import (
    NOTHING_LEGAL,
    CostChange,
    Legal,
    LegalAction,
    LegalDraw,
    LegalMeditate,
    LegalPick,
    LegalPickup,
    LegalReveal,
    LegalStore,
    Payment,
    Reason,
    Target,
    View,
)


def legal_for(view: View) -> Legal:
    seat = view.seat
    if seat is None or seat != view.turn:
        return NOTHING_LEGAL
    cards, mine = view.rules.cards, traits_of(view, seat)
    match view.phase:
        case "draw":
            return Legal(draw=LegalDraw(open_stacks(view)))
        case "start" | "store":
            return Legal(store=LegalStore(storable(view, seat), required=view.phase == "start"))
        case "pickup":
            pickups, store = open_pickups(view, seat), _instead_of_pickup(view, seat)
            return Legal(pickup=pickups, store=store, fleeting=mine.is_fleeting)
        case "pick":
            return Legal(pick=pending_pick(view))
    begins = begins_with_chi(view, seat)
    ways, shows = payments(cards, view.hand), discounts(view, seat)
    return Legal(
        meditate=LegalMeditate(chi_to_draw(mine, view.chi_count)) if begins else None,
        pickup=() if begins else open_pickups(view, seat),
        store=None if begins else _instead_of_pickup(view, seat),
        actions=tuple(
            _action(view, seat, card, ways, shows)
            for card in map(cards.by_id.__getitem__, _kinds(view.hand))
            if isinstance(card, BeingCard | AttackCard)
        ),
        payments=ways,
        discounts=shows,
        reveal=None if mine.no_revelation else LegalReveal(would_win(view)),
        fleeting=mine.is_fleeting,
    )


def would_win(view: View) -> bool:
    seat = view.seat or 0
    is_enough = view.held >= view.needs[seat] and not view.clash
    return is_enough and not traits_of(view, seat).no_revelation


def begins_with_chi(view: View, seat: int) -> bool:
    """Whether a Meditation begins with the move `meditate`."""
    mine = traits_of(view, seat)
    return bool(chi_to_draw(mine, view.chi_count)) or "meditation-start" in mine.scripts


def must_pick_up(view: View, seat: int) -> bool:
    """Nobody is made to pay for a pick-up."""
    mine = traits_of(view, seat)
    is_free = view.beings[seat] and not (mine.no_pickup or mine.pickup_cost)
    return bool(view.inspiration_count or view.memory or is_free)


def storable(view: View, seat: int) -> tuple[str, ...]:
    return () if traits_of(view, seat).no_store else _kinds(view.hand)


def _instead_of_pickup(view: View, seat: int) -> LegalStore | None:
    return None if must_pick_up(view, seat) else LegalStore(storable(view, seat), required=False)


def traits_of(view: View, seat: int) -> Traits:
    return view.rules.cards.traits[view.beings[seat]]


def open_stacks(view: View) -> tuple[Stack, ...]:
    sizes: dict[Stack, int] = {"chi": view.chi_count, "inspiration": view.inspiration_count}
    return tuple(stack for stack, size in sizes.items() if size)


def open_pickups(view: View, seat: int) -> tuple[LegalPickup, ...]:
    cards, mine, options = view.rules.cards, traits_of(view, seat), []
    if count := inspiration_to_see(mine, view.inspiration_count):
        options.append(LegalPickup("inspiration", count, None, None))
    if view.memory:
        store = () if mine.no_store else cards.in_order({*view.hand, view.memory[0]})
        options.append(LegalPickup("memory", 1, view.memory[0], store))
    being = None if mine.no_pickup else view.beings[seat]
    if being and (pay := pickup_payment(cards, view.hand, mine)) is not None:
        store = cards.in_order({*without(view.hand, pay), being})
        options.append(LegalPickup("being", 1, being, store, pay))
    return tuple(options)


def without(cards: Sequence[str], spent: Sequence[str]) -> tuple[str, ...]:
    left = list(cards)
    for card in spent:
        left.remove(card)
    return tuple(left)


def discounts(view: View, seat: int) -> tuple[str, ...]:
    """The Affinities that may be shown. The one shown last comes first: it tells nothing new."""
    if traits_of(view, seat).no_discount:
        return ()
    held = tuple(filter(view.rules.cards.affinities.__contains__, view.hand))
    if len(held) < 2:
        return held
    return tuple(sorted(_kinds(held), key=lambda card: card != view.last_shown))


def targets_of(card: BeingCard | AttackCard, seat: int, players: int) -> list[int]:
    aim = card.target if isinstance(card, AttackCard) else "any"
    if aim in ("self", "all"):
        return [seat]
    return [target for target in range(players) if aim == "any" or target != seat]


def victims_of(view: View, seat: int, card: AttackCard, target: int) -> list[int]:
    """The seats on which an Attack's steps will run."""
    if card.target != "all":
        return [] if target != seat and traits_of(view, target).blocks else [target]
    return [
        rival
        for rival in rivals_of(seat, view.players)
        if not ((theirs := traits_of(view, rival)).blocks or skips(card, theirs))
    ]


def barred(view: View, card: AttackCard, seat: int, target: int) -> Reason | None:
    """Why an Attack cannot be played there, whatever is paid."""
    if traits_of(view, seat).no_attack:
        return "forbidden"
    if card.when:
        test, reason = CONDITIONS[card.when]
        if not test.holds(Scene(view.size, view.players, seat, target)):
            return reason
    return None


def pending_pick(view: View) -> LegalPick:
    assert view.question
    return pick_for(view.rules.cards, view.question, view.seen)


def own_pick(
    view: View, seat: int, card: AttackCard, target: int, pay: Sequence[str] = ()
) -> LegalPick | None:
    """The choice of names, or among the player's own cards, that an Attack may open with."""
    if not opens_with_own_pick(card, None if target == seat else traits_of(view, target)):
        return None
    order = card.orders[0]
    count = order.amount if isinstance(order.amount, int) else view.players
    see, most = extent(order, count, traits_of(view, seat), None)
    if order.act == "name":
        seen: tuple[str, ...] = ()
    elif order.zone == "memory":
        seen = view.memory[-see:] if order.bottom else view.memory[:see]
    else:
        seen = without(view.hand, (card.id, *pay))
    owner, receiver = (seat if it == "you" else target for it in (order.owner, order.receiver))
    question = asking(order, card.id, Cast(seat, owner, receiver, target), len(seen), most)
    choice = pick_for(view.rules.cards, question, seen)
    return choice if choice.cards or order.act != "name" else replace(choice, least=0)


def pick_for(cards: CardSet, it: Question, seen: tuple[str, ...]) -> LegalPick:
    """The answers to a question about the cards `seen`."""
    if it.seats:
        least, task = int(not it.optional), it.agenda[-1]
        offer = step_text(cards.by_id[it.card], task.cue, task.step) if it.do == "may" else ""
        return LegalPick(
            it.do, it.owner, it.zone, (), (), least, 1, it.to, it.to_seat, False, it.seats, offer
        )
    if it.do == "name":
        seen = cards.of_kind[it.only or "affinity"]
    fit = tuple([card for card in seen if cards.by_id[card].kind == it.only]) if it.only else seen
    most = min(it.most, len(fit))
    least = 1 if it.do == "name" else 0 if it.optional else most
    return LegalPick(
        it.do, it.owner, it.zone, seen, fit, least, most, it.to, it.to_seat, it.ordered
    )


def can_play(view: View, seat: int, card: BeingCard | AttackCard) -> bool:
    """Of a card in the Hand, at the start of a turn."""
    ways, shows = payments(view.rules.cards, view.hand), discounts(view, seat)
    targets = targets_of(card, seat, view.players)
    return any(_target(view, seat, card, target, ways, shows).cheapest for target in targets)


def _action(
    view: View, seat: int, card: BeingCard | AttackCard, ways: Payments, shows: tuple[str, ...]
) -> LegalAction:
    targets = [
        _target(view, seat, card, target, ways, shows)
        for target in targets_of(card, seat, view.players)
    ]
    playable = tuple(target for target in targets if target.cheapest)
    closed = tuple(target for target in targets if not target.cheapest)
    reason = None
    if not playable:  # the reason that is nearest to being overcome
        reasons = {target.reason for target in closed}
        reason = "too-little-chi" if "too-little-chi" in reasons else closed[0].reason
    is_attack = isinstance(card, AttackCard)
    return LegalAction("attack" if is_attack else "place", card.id, playable, closed, reason)


def _target(
    view: View,
    seat: int,
    card: BeingCard | AttackCard,
    target: int,
    ways: Payments,
    shows: tuple[str, ...],
) -> Target:
    changes: tuple[CostChange, ...] = ()
    blocked = futile = False
    pick = None
    skipped: tuple[int, ...] = ()
    blockers: tuple[int, ...] = ()
    reflectors: tuple[int, ...] = ()
    if isinstance(card, BeingCard):
        reason: Reason | None = "occupied" if view.beings[target] else None
        if (mine := view.beings[seat]) and (change := traits_of(view, seat).being_cost):
            changes = (CostChange(seat, mine, change),)
    else:
        reason = barred(view, card, seat, target)
        theirs = None if target == seat else traits_of(view, target)
        amounts = cost_changes(card, traits_of(view, seat), theirs)
        changes = tuple(
            CostChange(owner, being, change)
            for owner, change in zip((seat, target), amounts, strict=True)
            if change and (being := view.beings[owner])
        )
        blocked, aimed = bool(theirs and theirs.blocks), [target]
        if card.target == "all":
            aimed, rivals = victims_of(view, seat, card, target), rivals_of(seat, view.players)
            skipped = tuple(it for it in rivals if skips(card, traits_of(view, it)))
            blockers = tuple(it for it in rivals if it not in aimed and it not in skipped)
            blocked = bool(blockers and not aimed)
        if stoppers := blockers or (target,) * blocked:
            reflectors = tuple(it for it in stoppers if traits_of(view, it).turns_back)
        futile = not any(_may_act(view, seat, order, it) for order in card.orders for it in aimed)
        pick = own_pick(view, seat, card, target)

    cost = max(0, card.cost + sum(change.change for change in changes))
    discounted = max(0, cost - 1) if shows else None
    lowest = cost if discounted is None else discounted
    if not reason and lowest > MAX_SPEND:
        reason = "too-costly"
    if not reason and not ways[lowest]:
        reason = "too-little-chi"
    return Target(
        seat=target,
        printed=card.cost,
        changes=changes,
        cost=cost,
        discounted=discounted,
        cheapest=None if reason else cheapest(cost, ways, shows),
        reason=reason,
        blocked=blocked,
        futile=futile,
        pick=pick,
        skips=skipped,
        blockers=blockers,
        reflectors=reflectors,
    )


def cheapest(cost: int, ways: Payments, shows: Sequence[str]) -> Payment | None:
    """The least Chi that pays `cost`. An Affinity is shown only if that saves some."""
    due = max(0, cost - 1 if shows else cost)
    if due > MAX_SPEND or not ways[due]:
        return None
    pay = ways[due][0]
    if cost <= 0 or (cost <= MAX_SPEND and pay in ways[cost]):
        return Payment(pay, None)
    return Payment(pay, shows[0])


def _may_act(view: View, seat: int, order: Order, target: int) -> bool:
    """False only if the order surely has no card to act on."""
    seats = {"you": seat, "target": target}
    if order.act in ("turns", "choose") or not {order.owner, order.receiver} <= seats.keys():
        return True
    owner = seats[order.owner]
    zones = open_zones(order.zone, None if owner == seat else traits_of(view, owner))
    if order.zone == "mind" or not zones:
        return any(view.size(owner, zone) for zone in zones)
    if order.act == "swap" and order.to and order.to != "stack":
        return bool(view.size(owner, order.zone) or view.size(seats[order.receiver], order.to))
    # The Attack itself will have left the Hand.
    return view.size(owner, order.zone) > ((order.owner, order.zone) == ("you", "hand"))


def _kinds(cards: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cards))
