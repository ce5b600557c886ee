"""Mind Game's rules, for a table with no computer at it. They say only what the set needs."""

from collections.abc import Iterator

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak

from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import one_of, quote
from mindtable.mindgame.cardsets.cards import (
    DARK,
    LIGHT,
    PLAYER_COUNTS,
    AttackCard,
    BeingCard,
    CardSet,
    Kind,
    affinities_needed,
    clashes,
)
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.printing.leaflet import (
    bullets,
    entry,
    grid,
    heading,
    keep_together,
    plain,
    say,
    small_print,
    steps,
)
from mindtable.printing.lettering import check_letters

_KINDS: dict[Kind, tuple[str, str]] = {
    "affinity": ("Affinities", "win the game, and make other cards cheaper."),
    "chi": ("Chi cards", "are what you pay with. The square shows a card’s worth."),
    "attack": ("Attacks", "reach into a Hand, a Memory or a Being’s place."),
    "being": ("Beings", "go in front of a player, and help or hinder them."),
}


def rules(cards: CardSet) -> list[Flowable]:
    with located(f"the set's name {quote(cards.name)}"):
        check_letters(cards.name)
    return [
        say(
            "You are telepaths, racing to gather <b>Affinities</b>. Some you find by meditating. "
            "The rest are in your rivals’ minds, and you will have to go in and take them."
        ),
        *_goal(cards),
        heading("The cards"),
        *bullets(
            *(f"<b>{name}</b> {use}" for kind, (name, use) in _KINDS.items() if cards.deck(kind))
        ),
        *_set_up(cards),
        *_turn(),
        heading("Fine points"),
        *bullets(*_fine_points(cards)),
        small_print(
            "Mind Game is by maverick_weirdo (2010), and these are its rules in our own words. It "
            "was published without cards. The pictures, and the rulings where its rules are "
            "silent, are Mindtable’s."
        ),
        PageBreak(),
        *_card_list(cards),
    ]


def _can_seat(cards: CardSet, players: int) -> bool:
    try:
        check_playable(cards, players)
    except MalformedError:
        return False
    return True


def _goal(cards: CardSet) -> Iterator[Flowable]:
    sizes = [players for players in PLAYER_COUNTS if _can_seat(cards, players)]
    yield heading("The goal")
    yield say(
        "Hold enough Affinities, counting your Hand and your Memory together, then spend a turn "
        "on a <b>Revelation</b> to show them."
    )
    needed = [str(affinities_needed(players)) for players in sizes]
    yield grid([["<b>Players</b>", *map(str, sizes)], ["<b>Affinities</b>", *needed]], 20 * mm)
    if clashes(cards.affinities):
        dark, light = (plain(cards.by_id[card].name) for card in (DARK, LIGHT))
        yield say(
            f"<b>{dark}</b> and <b>{light}</b> clash: with both you cannot win, however many you "
            "hold. You cannot discard one at will."
        )


def _set_up(cards: CardSet) -> Iterator[Flowable]:
    chi, inspiration = map(len, cards.stacks())
    yield heading("Set-up")
    yield from steps(
        f"Shuffle the {chi} Chi cards into the <b>Chi Stack</b>, and the other {inspiration} "
        "cards into the <b>Inspiration Stack</b>. Both lie face down.",
        "Pick a first player at random. Play goes clockwise.",
        "Deal everyone a <b>Hand</b> of two Chi cards and three Inspiration cards. In turn, look "
        "at yours and draw a sixth from either stack.",
        "Lay any one of the six face down in front of you. It starts your <b>Memory</b>, a pile "
        "that you may look through but never reorder. Neither Hand nor Memory has a size limit.",
    )


def _turn() -> Iterator[Flowable]:
    yield heading("Your turn")
    yield say(
        "Do just one of three things: <b>meditate</b>, <b>play a card</b>, or make a "
        "<b>Revelation</b>. You cannot pass."
    )
    yield heading("Meditation")
    yield from steps(
        "<b>Draw</b> a card from the Chi Stack, unless it is empty.",
        "<b>Pick up</b> one card, if you can: the top of the Inspiration Stack, the top of your "
        "Memory, or the Being in front of you.",
        "If you wish, <b>store</b> any one card from your Hand under your Memory.",
    )
    yield keep_together()
    yield heading("Playing a card")
    yield from steps(
        "Start from the <b>cost</b> in the card’s circle, and add any changes that Beings make. "
        "You may <b>show one Affinity</b> from your Hand, and keep it, to pay 1 less.",
        "<b>Pay</b> with Chi cards, face up, and put them under the Chi Stack. You get no change, "
        "and may never hand over more than 3 Chi, so a higher cost cannot be paid. A cost of 0 or "
        "less is free.",
        "A <b>Being</b> goes face up in front of any player who has none, you included, and they "
        "cannot refuse it. An <b>Attack</b> does what it says, then comes back to your Hand.",
    )
    yield heading("Revelation")
    yield say(
        "Show your Hand and your Memory. If they meet the goal, <b>you win</b>. Otherwise every "
        "card goes back where it was: you have lost a turn, and your secrets."
    )


def _fine_points(cards: CardSet) -> Iterator[str]:
    attacks, beings = cards.attacks.values(), [card.effect for card in cards.beings.values()]
    effects = [step for card in attacks for step in card.effect]
    if beings:
        yield "On a Being, “you” is the player it is in front of, who may pick it up to keep."
    if attacks:
        yield (
            "An Attack is out of your Hand while it acts. Cards that you take "
            "go to your Hand. If there are too few, it does what it can."
        )
    if inward := [
        f"<b>{plain(card.name)}</b>" for card in attacks if card.target in ("self", "any")
    ]:
        yield (
            f"You may attack yourself only with {one_of(inward)}. Your Being then matters only if "
            "it changes what your Attacks cost, or your discount."
        )
    if any(step.zone == "hand" and step.see != "all" and step.do != "give" for step in effects):
        yield "For <b>random</b> cards, the owner mixes their Hand face down and you draw blind."
    if any(step.zone == "memory" and step.see for step in effects):
        yield "Memory cards that you see and leave go back in the same order."
    if any(step.do == "name" for step in effects):
        yield (
            "<b>Name</b> Affinities aloud. Whoever you ask hands over, face up, each one that they "
            "have in Hand or Memory. You may name one of your own, as a bluff."
        )
    if any(card.target == "all" for card in attacks):
        yield (
            "An Attack on <b>every rival</b> goes clockwise. No rival’s Being changes its cost, "
            "but each may block it for its own player. A name misses only if nobody has it."
        )
    if any(card.once for card in attacks) or any(it.expires or it.reflect for it in beings):
        yield (
            "A Being that <b>leaves</b>, and a <b>one-use</b> Attack, go under the Inspiration "
            "Stack. A Being that you pick up does nothing more."
        )
    if any(being.blocks for being in beings):
        yield "A blocked Attack is still paid for, and still comes back to your Hand."
    yield (
        "There is no discard pile, and an empty stack is not reshuffled. A card’s own stack is "
        "the one that it began in."
    )
    yield (
        "Anyone may count any Hand, Memory or stack. Only you and your target learn what an "
        "Attack saw, or took unnamed: do not tell the table."
    )


def _card_list(cards: CardSet) -> Iterator[Flowable]:
    total = sum(card.copies for card in cards.cards)
    yield say(f"The set <b>{plain(cards.name)}</b> has {total} cards.")
    for kind, (title, _) in _KINDS.items():
        if not (count := len(cards.deck(kind))):
            continue
        yield heading(f"{title} ({count})")
        # Cards that read alike, as most Affinities do, share an entry.
        names: dict[str, list[str]] = {}
        for card in cards.cards:
            if card.kind == kind:
                cost = f"Costs {card.cost}. " if isinstance(card, AttackCard | BeingCard) else ""
                name = f"<b>{plain(card.name)}</b>&nbsp;×{card.copies}"
                names.setdefault(cost + card.text, []).append(name)
        for text, alike in names.items():
            yield entry(f"{', '.join(alike)}. {plain(text)}")
