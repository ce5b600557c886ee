"""What a seat may do now. Worked out from its view alone, so it leaks nothing."""

from collections.abc import Sequence

from mindtable.mindgame.cardsets.cards import MAX_SPEND, AttackCard, BeingCard, Stack, Step, Traits
from mindtable.mindgame.engine.attacks import opens_with_own_pick
from mindtable.mindgame.engine.costs import Payments, cost_changes, payments, skips
from mindtable.mindgame.engine.table import chi_to_draw, extent, inspiration_to_see, rivals_of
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
    match view.phase:
        case "draw":
            return Legal(draw=LegalDraw(open_stacks(view)))
        case "start" | "store":
            return Legal(store=LegalStore(_kinds(view.hand), required=view.phase == "start"))
        case "pickup":
            return Legal(pickup=open_pickups(view, seat))
        case "pick":
            return Legal(pick=pending_pick(view, seat))
    cards = view.rules.cards
    chi = chi_to_draw(traits_of(view, seat), view.chi_count)
    pickups = () if chi else open_pickups(view, seat)
    ways, shows = payments(cards, view.hand), discounts(view, seat)
    return Legal(
        meditate=LegalMeditate(chi) if chi else None,
        pickup=pickups,
        store=None if chi or pickups else LegalStore(_kinds(view.hand), required=False),
        actions=tuple(
            _action(view, seat, card, ways, shows)
            for card in map(cards.by_id.__getitem__, _kinds(view.hand))
            if isinstance(card, BeingCard | AttackCard)
        ),
        payments=ways,
        discounts=shows,
        reveal=LegalReveal(would_win(view)),
    )


def would_win(view: View) -> bool:
    return view.held >= view.needed and not view.clash


def traits_of(view: View, seat: int) -> Traits:
    return view.rules.cards.traits[view.beings[seat]]


def open_stacks(view: View) -> tuple[Stack, ...]:
    sizes: dict[Stack, int] = {"chi": view.chi_count, "inspiration": view.inspiration_count}
    return tuple(stack for stack, size in sizes.items() if size)


def open_pickups(view: View, seat: int) -> tuple[LegalPickup, ...]:
    options = []
    if count := inspiration_to_see(traits_of(view, seat), view.inspiration_count):
        options.append(LegalPickup("inspiration", count, None, None))
    if view.memory:
        options.append(LegalPickup("memory", 1, view.memory[0], _with(view, view.memory[0])))
    if being := view.beings[seat]:
        options.append(LegalPickup("being", 1, being, _with(view, being)))
    return tuple(options)


def discounts(view: View, seat: int) -> tuple[str, ...]:
    """The Affinities that may be shown. The one shown last comes first: it tells nothing new."""
    if traits_of(view, seat).no_discount:
        return ()
    affinities = view.rules.cards.affinities
    held = _kinds([card for card in view.hand if card in affinities])
    return tuple(sorted(held, key=lambda card: card != view.last_shown))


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


def unmet_condition(
    card: AttackCard, chi_count: int, inspiration_count: int, hand_lead: int
) -> Reason | None:
    """`hand_lead` is how many more cards the target has in Hand than the attacker."""
    if card.when == "larger-hand" and hand_lead <= 0:
        return "hand-not-larger"
    if card.when == "chi-stack-empty" and chi_count:
        return "chi-stack-not-empty"
    if card.when == "inspiration-stack-empty" and inspiration_count:
        return "inspiration-stack-not-empty"
    return None


def unmet_in(view: View, card: AttackCard, seat: int, target: int) -> Reason | None:
    hand_lead = view.hand_counts[target] - view.hand_counts[seat]
    return unmet_condition(card, view.chi_count, view.inspiration_count, hand_lead)


def pending_pick(view: View, seat: int) -> LegalPick:
    if view.resolving is None:
        return LegalPick("keep", seat, "inspiration", view.seen, view.seen, 1, 1, "hand", seat)
    step = view.rules.cards.attacks[view.resolving.card].effect[view.resolving.step]
    return _pick(view, seat, step, view.resolving.target, view.seen)


def own_pick(
    view: View, seat: int, card: AttackCard, target: int, pay: Sequence[str] = ()
) -> LegalPick | None:
    """The choice of names, or among the player's own cards, that an Attack may open with."""
    if not opens_with_own_pick(card, None if target == seat else traits_of(view, target)):
        return None
    step = card.effect[0]
    if step.do == "name":
        names = view.rules.cards.affinity_ids
        most = min(extent(step, traits_of(view, seat), None, view.players)[1], len(names))
        ordered = step.until_miss
        return LegalPick("name", target, "mind", names, names, 1, most, "hand", seat, ordered)
    if step.zone == "memory":
        see, _ = extent(step, traits_of(view, seat), None, view.players)
        return _pick(view, seat, step, target, view.memory[:see])
    hand = list(view.hand)
    for spent in (card.id, *pay):
        hand.remove(spent)
    return _pick(view, seat, step, target, tuple(hand))


def _pick(view: View, seat: int, step: Step, target: int, seen: tuple[str, ...]) -> LegalPick:
    by_id = view.rules.cards.by_id
    theirs = None if target == seat else traits_of(view, target)
    fit = tuple(card for card in seen if by_id[card].kind == step.only) if step.only else seen
    most = min(extent(step, traits_of(view, seat), theirs, view.players)[1], len(fit))
    least = 0 if step.up_to else most
    match step.do:
        case "take":
            return LegalPick("take", target, step.zone, seen, fit, least, most, "hand", seat)
        case "give":
            return LegalPick("give", seat, step.zone, seen, fit, least, most, "hand", target)
        case "sink":
            return LegalPick("sink", target, step.zone, seen, fit, least, most, "memory", target)
    return LegalPick("bury", target, step.zone, seen, fit, least, most, "stack", None)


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
    if isinstance(card, BeingCard):
        reason: Reason | None = "occupied" if view.beings[target] else None
    else:
        reason = unmet_in(view, card, seat, target)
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
        futile = not any(_finds_cards(view, seat, step, it) for step in card.effect for it in aimed)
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


def _finds_cards(view: View, seat: int, step: Step, target: int) -> bool:
    if step.do == "give":
        return len(view.hand) > 1
    if step.do == "draw":
        return step.zone in open_stacks(view)
    if step.do == "name":
        return bool(view.hand_counts[target] or view.memory_counts[target])
    if step.zone == "being":
        return bool(view.beings[target] or (step.do == "swap" and view.beings[seat]))
    return bool((view.hand_counts if step.zone == "hand" else view.memory_counts)[target])


def _kinds(cards: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cards))


def _with(view: View, card: str) -> tuple[str, ...]:
    return view.rules.cards.in_order({*view.hand, card})
