"""A game told in sentences, with every card face up."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from mindtable.core.errors import located
from mindtable.core.reading import counted
from mindtable.core.record import first_moves
from mindtable.mindgame.cardsets.cards import CardSet, affinities_needed
from mindtable.mindgame.cardsets.wording import clashing, listed
from mindtable.mindgame.engine.events import (
    AttackEvent,
    DrawEvent,
    Event,
    MeditateEvent,
    Outcome,
    PickEvent,
    PickupEvent,
    PlaceEvent,
    RevealEvent,
    StoreEvent,
    outcomes_of,
    parties,
)
from mindtable.mindgame.engine.game import Game, play_recorded, replay
from mindtable.mindgame.engine.record import Record

_SOURCES = {"inspiration": "the Inspiration Stack", "memory": "Memory", "being": "the table"}


def tell(record: Record, at: int | None = None) -> Iterator[str]:
    game = replay(record, at=0)
    teller = _Teller(record.names, record.rules.cards)
    yield (
        f"Mind Game for {game.players} players, with the {record.rules.cards.name} cards. "
        f"A win takes {affinities_needed(game.players)} Affinities."
    )
    for name, hand in zip(record.names, game.hands, strict=True):
        yield f"{name} is dealt {teller.cards(hand)}."
    for number, move in enumerate(first_moves(record.moves, at), 1):
        with located(f"move {number}"):
            event = play_recorded(game, move)
        if isinstance(event, AttackEvent | PickEvent):  # an owner sees all that befalls its cards
            outcomes = (
                outcomes_of(game.view(outcome.owner, since=number - 1, legal=False).events[0])[n]
                for n, outcome in enumerate(event.outcomes)
            )
            event = replace(event, outcomes=tuple(outcomes))
        teller = _Teller(record.names_at(number, event.seat), record.rules.cards)
        yield f"{number}. {teller.event(event)}"
    yield _standing(game, record.names)


def _standing(game: Game, names: Sequence[str]) -> str:
    if isinstance(game.winner, int):
        return f"{names[game.winner]} wins in round {game.round}."
    if game.turn is None:
        return f"The game is a draw after {counted(game.round, 'round', 'rounds')}."
    return f"The game is unfinished. {names[game.turn]} is to move."


class _Teller:
    def __init__(self, names: Sequence[str], cards: CardSet) -> None:
        self._names, self._set = names, cards

    def cards(self, cards: Iterable[str | None] | None) -> str:
        return listed(self._set, cards or ())

    def event(self, event: Event) -> str:
        told = [self._outcome(event, outcome) for outcome in outcomes_of(event)]
        return " ".join(filter(None, [self._move(event), *told]))

    def _move(self, event: Event) -> str:
        who = self._names[event.seat]
        match event:
            case DrawEvent():
                stack = event.stack.title()
                return f"{who} draws {self.cards([event.card])} from the {stack} Stack."
            case MeditateEvent():
                return f"{who} meditates and draws {self.cards(event.cards)}."
            case PickupEvent():
                verb = "sees" if event.count > 1 else "picks up"
                store = f", and stores {self.cards([event.store])}" if event.stored else ""
                source = _SOURCES[event.source]
                return f"{who} {verb} {self.cards(event.cards)} from {source}{store}."
            case StoreEvent():
                return f"{who} stores {self.cards([event.card])}."
            case RevealEvent():
                held = counted(event.held, "Affinity", "Affinities")
                failure = f"but {clashing(self._set)} clash" if event.clash else "which is too few"
                return f"{who} reveals {held}, {'and wins' if event.won else failure}."
            case PlaceEvent():
                return self._action(event, "places", "in front of")
        return self._action(event, "plays", "on") if isinstance(event, AttackEvent) else ""

    def _action(self, event: PlaceEvent | AttackEvent, verb: str, where: str) -> str:
        target = "themselves" if event.target == event.seat else self._names[event.target]
        if isinstance(event, AttackEvent) and self._set.attacks[event.card].target == "all":
            target = "every rival"
        showing = f"showing {self.cards([event.discount])} and " if event.discount else ""
        return (
            f"{self._names[event.seat]} {verb} {self.cards([event.card])} {where} {target}, "
            f"{showing}paying {self.cards(event.pay)}."
        )

    def _outcome(self, event: Event, outcome: Outcome) -> str:
        actor, victim = parties(event, outcome)
        who, owner = self._names[actor], self._names[outcome.owner]
        cards, do = self.cards(outcome.cards), outcome.do
        if isinstance(event, AttackEvent) and event.blocked and do == "bury" and outcome.by is None:
            return f"{cards} blocks it, and is gone."
        if isinstance(event, PickupEvent | StoreEvent) and do == "see" and outcome.owner == actor:
            return f"{who} shows everyone {cards}."
        place = (
            f"in front of {owner}"
            if outcome.zone == "being"
            else f"{owner}'s {outcome.zone.title()}"
        )
        other = self._names[victim if outcome.owner == actor else actor]
        return {
            "see": f"{who} sees {cards} in {place}.",
            "take": f"{who} takes {cards} from {place}.",
            "bury": f"{who} buries {cards} from {place}.",
            "sink": f"{who} puts {cards} from {place} under that player's Memory.",
            "give": f"{who} gives {cards} to {other}.",
            "shuffle": f"{place} is shuffled.",
            "reverse": f"{place} is reversed.",
            "swap": f"{other} gets {cards} from {place}.",
            "keep": f"{who} keeps {cards}.",
            "draw": f"{owner} draws {cards}.",
            "name": f"{who} names {cards}.",
            "hit": f"{who} takes {cards} from {place}.",
            "miss": f"{owner} lacks {cards}.",
            "skip": f"{cards} keeps {owner} out of it.",
            "block": f"{cards} blocks it for {owner}, and is gone.",
            "reflect": f"{cards} turns it back for {owner}, and is gone.",
            "expire": f"{cards} goes under the Inspiration Stack.",
        }[do]
