"""A card's rules text, made from its effect so that the two cannot disagree."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from mindtable.core.reading import all_of, counted
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, AttackCard, CardSet
from mindtable.mindgame.effects.steps import Step
from mindtable.mindgame.effects.traits import Traits

_NOUNS = {
    None: ("card", "cards"),
    "chi": ("Chi card", "Chi cards"),
    "affinity": ("Affinity", "Affinities"),
    "being": ("Being", "Beings"),
    "attack": ("Attack", "Attacks"),
}
CONDITIONS = {
    "chi-stack-empty": "Only while the Chi Stack is empty.",
    "inspiration-stack-empty": "Only while the Inspiration Stack is empty.",
    "larger-hand": "Only on a Hand larger than yours.",
}


def condition_text(condition: str | None) -> str:
    return CONDITIONS.get(condition or "", "")


def chi_text(value: int) -> str:
    return f"Pays {value} Chi." if value else "Pays nothing: a decoy for thieves."


def affinity_text(card: str, names: Mapping[str, str]) -> str:
    """`names` are those of the set's cards, by id: a designer may rename the two that clash."""
    text = "Counts toward a win. Show it from your Hand to pay 1 Chi less."
    rival = names.get({DARK: LIGHT, LIGHT: DARK}.get(card, ""))
    return f"{text} You cannot win while you also hold {rival}." if rival else text


def being_text(traits: Traits) -> str:
    return " ".join(_being_sentences(traits)) or "Does nothing, but takes up the place of a Being."


def _being_sentences(traits: Traits) -> Iterator[str]:
    for whom, guard in (
        ("you", traits.guard),
        ("your Hand", traits.guard_hand),
        ("your Memory", traits.guard_memory),
    ):
        if guard:
            yield f"Attacks on {whom} cost {_dearer(guard)}."
    # A Being that blocks is gone before these three could act.
    if traits.veil and not traits.blocks:
        yield f"Attacks that see only some of your cards see {_more(-traits.veil)}."
    if traits.grip and not traits.blocks:
        yield f"Attacks that choose cards to take from you take {_more(-traits.grip)}."
    if traits.solace and not traits.blocks:
        yield f"After each Attack on you, draw {counted(traits.solace, *_NOUNS['chi'])}."
    if traits.reflect:
        yield "Turns the next Attack on you against its player, with random picks, then leaves."
    elif traits.ward:
        yield "Blocks the next Attack on you, then goes under the Inspiration Stack."
    if traits.attack_cost:
        yield f"Your Attacks cost {_dearer(traits.attack_cost)}."
    if traits.sight:
        yield f"Your Attacks that see only some of a rival's cards see {_more(traits.sight)}."
    if traits.reach:
        yield f"Your Attacks that choose cards to take from a rival take {_more(traits.reach)}."
    if traits.voice:
        yield f"When you name Affinities, you may name {_more(traits.voice)}."
    if traits.chi_draw > 0:
        yield f"When you meditate, draw {counted(traits.chi_draw + 1, *_NOUNS['chi'])}."
    if traits.chi_draw < 0:
        yield "When you meditate, draw no Chi."
    if traits.insight:
        yield (
            f"When you pick up Inspiration, see the top {traits.insight + 1} cards, "
            "keep 1 and put the rest under."
        )
    if traits.no_discount:
        yield "Your Affinities give no discount."
    if traits.spy:
        yield f"After you meditate, see every rival's {traits.spy.title()}."
    if traits.exposed:
        yield "After you meditate, show everyone your Hand."
    if traits.expires:
        yield f"Leaves after you {'attack' if traits.expires == 'attack' else 'meditate'}."


def _dearer(change: int) -> str:
    return f"{abs(change)} {'more' if change > 0 else 'less'}"


def _more(change: int) -> str:
    return f"{change} more" if change > 0 else f"{-change} fewer (at least 1)"


def attack_text(card: AttackCard) -> str:
    aim = card.target
    whose = {"other": "a rival's", "self": "your", "any": "any player's", "all": "their"}[aim]
    later = "your" if aim == "self" else "their"
    sentences = [CONDITIONS.get(card.when, "")] if card.when else []
    for number, step in enumerate(card.effect):
        if not step.zone or step.do in ("move", "show"):
            words = step.do
        elif step.do == "name":
            words = _naming_words(step, "every rival" if aim == "all" else "a rival")
        else:
            words = _step_words(step, whose, later)
        if aim == "all" and not number and step.do != "name":
            words = f"on every rival: {words}"
        sentences.append(f"Then {words}." if number else f"{words[0].upper()}{words[1:]}.")
        whose = whose if step.do == "draw" else later
    if card.piercing:
        sentences.append("No Being changes its cost.")
    elif aim == "all":
        sentences.append("Skips those whose Being raises its cost.")
    if card.once:
        sentences.append("One use only.")
    return " ".join(sentences)


def _amount(step: Step, kind: str | None) -> str:
    count, (one, many) = step.pick or step.up_to, _NOUNS[kind]
    if isinstance(count, int):
        return f"{'up to ' if step.up_to else ''}{counted(count, one, many)}"
    return f"any {many}" if count == "all" else f"up to as many {many} as there are players"


def _naming_words(step: Step, whom: str) -> str:
    if step.up_to == 1:
        return f"name an Affinity to {whom}. Take it if they hold it"
    stop = ", until you miss" if step.until_miss else ""
    return f"name {_amount(step, 'affinity')} to {whom}{stop}. Take those they hold"


def _step_words(step: Step, whose: str, their: str) -> str:
    count, some = step.pick or step.up_to, _amount(step, step.only)
    place = f"{whose} {step.zone.title()}"
    match step.do:
        case "shuffle":
            return f"shuffle {place}"
        case "reverse":
            return f"reverse the order of {place}"
        case "swap":
            return f"swap your Being and {place} (either place may be empty)"
        case "give":
            return f"give {'them' if whose == 'their' else 'a rival'} {some} from your Hand"
        case "draw":
            return f"draw {some} from the {step.zone.title()} Stack"
        case "look":
            return f"see {_some_of(step.see, step.zone, place)}"

    if step.zone == "being":
        opening, cards = "", place
    elif step.see == "all" and whose == "your":
        opening, cards = "", f"{some} of your choice from {place}"
    elif step.see:
        opening, cards = f"see {_some_of(step.see, step.zone, place)} and ", some
    else:
        opening, cards = "", _some_of(step.pick, step.zone, place)
    if step.do == "take":
        mine = step.zone == "being" or whose == "your"
        return f"{opening}take {cards}{' into your Hand' if mine else ''}"
    if step.do == "sink":
        return f"{opening}put {cards} under {their} Memory"
    if step.only == "chi":
        return f"{opening}put {cards} under the Chi Stack"
    if step.only or step.zone == "being":
        return f"{opening}put {cards} under the Inspiration Stack"
    return f"{opening}put {cards} under {'its stack' if count == 1 else 'their stacks'}"


def _some_of(count: int | str, zone: str, place: str) -> str:
    if isinstance(count, str):
        return place
    if zone == "hand":
        return f"{counted(count, 'random card', 'random cards')} from {place}"
    return f"the top {'card' if count == 1 else f'{count} cards'} of {place}"


def listed(cards: CardSet, ids: Iterable[str | None]) -> str:
    """Cards by name, in the order given: `One Chi ×2 and Fire`."""
    runs = [(cards.by_id[card].name, len(list(run))) for card, run in groupby(ids) if card]
    return all_of([name + f" ×{count}" * (count > 1) for name, count in runs] or ["nothing"])


def clashing(cards: CardSet, link: str = "and") -> str:
    """The two Affinities that clash, as a set that has both names them."""
    return f"{cards.by_id[DARK].name} {link} {cards.by_id[LIGHT].name}"
