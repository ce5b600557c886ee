"""All that one seat knows."""

from typing import Literal

import msgspec

from mindtable.core.parts import on_demand
from mindtable.mindgame.effects.conditions import Unmet
from mindtable.mindgame.effects.terms import Deed, Goal, Pile, Stack
from mindtable.mindgame.engine.costs import Payments
from mindtable.mindgame.engine.events import Event
from mindtable.mindgame.engine.moves import Source
from mindtable.mindgame.engine.pending import Question, Resolving
from mindtable.mindgame.engine.rules import Rules
from mindtable.mindgame.engine.table import FaceUp, Phase, Winner

Reason = Literal["occupied", "too-costly", "too-little-chi", "forbidden"] | Unmet


class LegalDraw(msgspec.Struct, frozen=True):
    stacks: tuple[Stack, ...]


class LegalMeditate(msgspec.Struct, frozen=True):
    chi: int


class LegalPickup(msgspec.Struct, frozen=True):
    """An open source. `card` and `store` are None for Inspiration, which is yet to be seen."""

    source: Source
    count: int
    card: str | None
    store: tuple[str, ...] | None
    pay: tuple[str, ...] = ()
    """The Chi that it would take to pick up a Being that charges for it."""


class LegalStore(msgspec.Struct, frozen=True):
    cards: tuple[str, ...]
    required: bool


class LegalPick(msgspec.Struct, frozen=True, rename={"zone": "from"}):
    """From `least` to `most` of `cards`, which are those of `seen` that may be picked."""

    do: Deed
    owner: int
    zone: Pile
    seen: tuple[str, ...]
    cards: tuple[str, ...]
    least: int
    most: int
    to: Goal | None
    to_seat: int | None
    ordered: bool = False
    """Whether they are names that are said in this order, until one misses."""
    seats: tuple[int, ...] = ()
    """If there are any, the pick is of these, and not of cards. To agree, pick your own."""
    offer: str = ""
    """The sentence of the card's text to which you would agree."""


class CostChange(msgspec.Struct, frozen=True):
    seat: int
    being: str
    change: int


class Payment(msgspec.Struct, frozen=True):
    pay: tuple[str, ...]
    discount: str | None


class Target(msgspec.Struct, frozen=True, kw_only=True):
    """One card on one seat. It has a `cheapest` payment, or else a `reason` why it is closed."""

    seat: int
    printed: int
    changes: tuple[CostChange, ...]
    cost: int
    discounted: int | None
    """The cost if an Affinity is shown; None if none can be."""
    cheapest: Payment | None
    reason: Reason | None
    blocked: bool = False
    futile: bool = False
    pick: LegalPick | None = None
    """A choice that goes in the move itself. The Chi paid is not among its cards by then."""
    skips: tuple[int, ...] = ()
    """For an Attack on every rival: those whom it will pass over."""
    blockers: tuple[int, ...] = ()
    """And those who will block it."""
    reflectors: tuple[int, ...] = ()
    """Of those who will block any Attack, the ones who turn it back."""


class LegalAction(msgspec.Struct, frozen=True):
    """A Being or Attack in the Hand. With no open `targets`, `reason` says why."""

    type: Literal["place", "attack"]
    card: str
    targets: tuple[Target, ...]
    closed: tuple[Target, ...]
    reason: Reason | None


class LegalReveal(msgspec.Struct, frozen=True):
    wins: bool


class Legal(msgspec.Struct, frozen=True, kw_only=True):
    """For each type of move, its choices; None or empty when that type is closed."""

    draw: LegalDraw | None = None
    meditate: LegalMeditate | None = None
    pickup: tuple[LegalPickup, ...] = ()
    store: LegalStore | None = None
    actions: tuple[LegalAction, ...] = ()
    payments: Payments = ()
    discounts: tuple[str, ...] = ()
    pick: LegalPick | None = None
    reveal: LegalReveal | None = None
    fleeting: bool = False
    """Whether your Being will leave if a Meditation ends with it in front of you."""


NOTHING_LEGAL = Legal()


class View(msgspec.Struct, frozen=True, gc=False):
    """The fields from `dealt` on are the seat's own. Those before it are public."""

    rules: Rules
    players: int
    seat: int | None
    first: int
    phase: Phase
    turn: int | None
    round: int
    moves: int
    needed: int
    hand_counts: tuple[int, ...]
    memory_counts: tuple[int, ...]
    beings: tuple[str | None, ...]
    chi_count: int
    inspiration_count: int
    resolving: Resolving | None
    winner: Winner | None
    mover: int
    """Whose turn it is. `turn` differs while a card puts a question to someone else."""
    question: Question | None
    needs: tuple[int, ...]
    placers: tuple[int | None, ...]
    owed: tuple[int, ...]
    extra_turn: bool
    face_up: tuple[FaceUp, ...]
    dealt: tuple[str, ...]
    hand: tuple[str, ...]
    memory: tuple[str, ...]
    held: int
    clash: bool
    last_shown: str | None
    seen: tuple[str, ...]
    events: tuple[Event, ...]
    legal: Legal = NOTHING_LEGAL
    game: Literal["mind-game"] = "mind-game"

    def size(self, seat: int, zone: Pile) -> int:
        if zone == "being":
            return int(self.beings[seat] is not None)
        if zone in ("chi", "inspiration"):
            return self.chi_count if zone == "chi" else self.inspiration_count
        return (self.hand_counts if zone == "hand" else self.memory_counts)[seat]

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View for {whose}: {standing(self)}>"

    def _repr_html_(self) -> str:
        minds = {self.seat: (self.hand, self.memory)}
        return str(on_demand("mindgame.art.notebook:of_table")(self, minds))


def standing(view: View) -> str:
    """In a line, from public facts."""
    end = "drawn" if view.winner == "draw" else f"won by seat {view.winner}"
    now = f"seat {view.turn} on turn ({view.phase})" if view.winner is None else end
    return f"Mind Game for {view.players}, round {view.round}, {now}"
