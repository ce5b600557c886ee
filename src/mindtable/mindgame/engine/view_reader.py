"""Reading a view that comes from outside, as `mindtable bot` does."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from random import Random

from msgspec import Struct, json
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.reading import as_object, convert, quote
from mindtable.core.rulebook import check_players
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.reading import MAX_CARDS
from mindtable.mindgame.effects.terms import MAX_ACTS, STACKS
from mindtable.mindgame.engine.facts import Lacked, Moved, Seen
from mindtable.mindgame.engine.known import in_play, on_offer, whole_piles
from mindtable.mindgame.engine.legal import legal_for
from mindtable.mindgame.engine.luck import Dice
from mindtable.mindgame.engine.pending import Question, resolving
from mindtable.mindgame.engine.rules import Rules, read_rules
from mindtable.mindgame.engine.steps import Steps
from mindtable.mindgame.engine.table import Table
from mindtable.mindgame.engine.view import View

# By the name of a field, wherever in a view it stands.
_SEATS = {
    "seat", "seats", "first", "turn", "mover", "winner", "target", "by", "owner", "receiver",
    "to_seat", "chosen", "placer", "placers", "witnesses", "victims", "rest",
}  # fmt: skip
_CARDS = {
    "card", "cards", "cause", "dealt", "hand", "memory", "seen", "beings", "last_shown", "pay",
    "discount", "store",
}  # fmt: skip
_RANGES = {"owed": (-1, 1), "acts": (0, MAX_ACTS), "round": (0, 10**9), "moves": (0, 10**9)}
_USUAL_RANGE = 0, MAX_CARDS * max(PLAYER_COUNTS)


def read_view(raw: object) -> View:
    """A view from its JSON form. `legal` may be absent: it follows from the rest."""
    fields = as_object(raw, "a view")
    rules = read_rules(fields.get("rules"))
    view = replace(convert(fields | {"rules": {}, "legal": {}}, View), rules=rules)
    check_players(view.players, PLAYER_COUNTS, "Mind Game")
    for name in View.__struct_fields__:
        _check_values(view, name, [] if name == "rules" else [getattr(view, name)])
    _check_facts(view)
    table = _table_like(view)
    if view.question:
        _check_question(view.question, table)
    view = replace(view, resolving=resolving(view.question))
    _check_known(view)
    _check_phase(view, table)
    held, clash = (0, False) if view.seat is None else table.holding(view.seat)
    view = replace(view, held=held, clash=clash, needed=table.needed, needs=table.needs)
    return replace(view, legal=legal_for(view))


def unpack_view(data: bytes) -> View:
    """One that this program wrote. Checking it would take longer than `master` thinks."""
    view = json.decode(data, type=View)
    return replace(view, rules=_familiar(view.rules))


@lru_cache(maxsize=16)
def _familiar(rules: Rules) -> Rules:
    """The first of all that are alike, whose cards have been looked into already."""
    return rules


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise MalformedError(fault)


def _check_values(view: View, name: str, values: Iterable[object]) -> None:
    """Every seat, card and number within one field."""
    parts: defaultdict[type[Struct], list[Struct]] = defaultdict(list)
    listed: list[object] = []
    low, high = _RANGES.get(name, _USUAL_RANGE)
    for it in dict.fromkeys(values):
        if isinstance(it, tuple):
            listed += it
        elif isinstance(it, Struct):
            parts[type(it)].append(it)
        elif isinstance(it, str) and name in _CARDS:
            _require(it in view.rules.cards.by_id, f"this set has no card {quote(it)}")
        elif isinstance(it, int) and name in _SEATS:
            _require(0 <= it < view.players, f"there is no seat {it} among {view.players} players")
        elif isinstance(it, int):
            _require(low <= it <= high, f'"{name}" must be from {low} to {high}')
    if listed:
        _check_values(view, name, listed)
    for kind, alike in parts.items():
        for field in kind.__struct_fields__:
            _check_values(view, field, map(attrgetter(field), alike))


def _check_facts(view: View) -> None:
    for number, event in enumerate(view.events, 1):
        for it in event.facts:
            is_sound = not isinstance(it, Lacked) or it.zone in ("hand", "memory", "mind")
            if isinstance(it, Moved | Seen):
                is_sound = it.cards is None or len(it.cards) == it.count
                is_sound &= it.zone != "mind" and (it.owner is None) == (it.zone in STACKS)
            if isinstance(it, Moved):
                is_stacked = it.to == "stack"
                is_sound &= (it.receiver is None) == is_stacked and it.chi <= it.count * is_stacked
            if not is_sound:
                raise MalformedError(f'entry {number} of "events" has a fact that cannot be')


def _table_like(view: View) -> Table:
    """With the seat's own cards, and with other piles of the right sizes."""
    cards, seats = view.rules.cards, range(view.players)
    for name in ("hand_counts", "memory_counts", "beings", "placers", "owed"):
        _require(
            len(getattr(view, name)) == len(seats), f'"{name}" must have an entry for each seat'
        )
    for being, placer in zip(view.beings, view.placers, strict=True):
        _require(being in cards.traits, f'"beings" has {quote(being)}, which is not a Being')
        _require((being is None) == (placer is None), '"placers" does not agree with "beings"')
    bare = [(it, zone) for it in seats if (zone := cards.traits[view.beings[it]].face_up)]
    shown = [(it.owner, it.zone) for it in view.face_up]
    _require(shown == bare, '"face_up" does not agree with "beings"')
    piles, filler = whole_piles(view), [cards.cards[0].id]
    for where, pile in piles.items():
        _require(len(pile) == view.size(*where), f'"{where[1]}" and the counts do not agree')
    hands = [piles.get((it, "hand"), filler * view.hand_counts[it]) for it in seats]
    memories = [piles.get((it, "memory"), filler * view.memory_counts[it]) for it in seats]
    stacks = filler * view.chi_count, filler * view.inspiration_count
    table = Table(cards, hands, memories, view.beings, *stacks)
    table.mover, table.phase, table.question = view.mover, view.phase, view.question
    return table


def _check_question(question: Question, table: Table) -> None:
    """The agenda must lead on to a phase, and its last task must put that very question."""
    agenda, players, cards = question.agenda, table.players, table.cards
    fault = '"question" has an "agenda" that the rules cannot leave'
    # Each seat may have robbed each other, and an Attack brings a few tasks for each seat.
    robberies = {(it.seat, it.target) for it in agenda if (it.job, it.cue) == ("fire", "robbed")}
    _require(2 <= len(agenda) - sum(a != b for a, b in robberies) <= 4 * players + 1, fault)
    _require(agenda[0].job in ("next", "turn", "pickup", "store"), fault)
    _require(agenda[0].seat == table.mover and agenda[-1].job == "steps", fault)
    attacks = [task.card for task in agenda if task.job == "return"]
    _require(len(attacks) <= 1 and cards.attacks.keys() >= set(attacks), fault)
    for task in agenda[1:]:
        _require(task.job in ("steps", "fire", "return"), fault)
        _require(not (task.victims or task.by_chance), fault)
        if task.job == "steps":
            script = cards.scripts.get(task.card or "", {}).get(task.cue or "played", ())
            is_due = task.step < len(script) if task is agenda[-1] else task.step <= 1 > task.member
            _require(task.cue and script and is_due, fault)
    asked = Steps(table.copy(), Dice(Random(0))).question_of(agenda[-1])
    is_same = asked == replace(question, agenda=(), acts=0)
    _require(is_same, '"question" is not the one that its card would ask here')


def _check_known(view: View) -> None:
    """The cards that the seat can place must fit their piles, and leave enough for the stacks."""
    asked, piles, offer = view.question, whole_piles(view), Counter(on_offer(view))
    count = asked.count if asked and asked.seat == view.seat else 0
    _require(len(view.seen) == count, '"seen" does not agree with "question"')
    loose = in_play(view)
    total = sum(view.hand_counts + view.memory_counts) + view.chi_count + view.inspiration_count
    stacks = dict(zip(STACKS, map(Counter, view.rules.cards.stacks()), strict=True))
    deck = stacks["chi"] + stacks["inspiration"]
    _require(total + len(loose) == deck.total(), "the counts do not add up to the cards in the set")

    fault = "the cards in view do not agree with the counts and the set"
    known = Counter(loose) + Counter(card for pile in piles.values() for card in pile)
    if asked and asked.zone in STACKS:
        _require(offer <= stacks[asked.zone] - known, fault)
    elif asked and (pile := piles.get((asked.owner, asked.zone))):
        _require(offer <= Counter(pile), fault)
    else:
        known += offer
    _require(known <= deck and Counter(view.dealt) <= deck, fault)
    _require(all((it - known).total() >= view.size(0, name) for name, it in stacks.items()), fault)


def _check_phase(view: View, table: Table) -> None:
    fault = f'the seat on turn has no move in the phase "{view.phase}"'
    _require((view.phase == "pick") == bool(view.question), fault)
    _require(view.turn == table.turn, '"turn" does not agree with "phase", "mover" and "question"')
    _require((view.phase == "over") == (view.winner is not None), '"winner" and "phase" disagree')
    if view.phase in ("draw", "start"):
        to_draw = (view.first - view.mover - 1) % view.players + 1 if view.phase == "draw" else 0
        is_dealt = all(view.hand_counts) and view.chi_count + view.inspiration_count >= to_draw
        _require(is_dealt and not any(view.beings), fault)
