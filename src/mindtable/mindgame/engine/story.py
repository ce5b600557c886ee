"""A game told in sentences, with every card face up."""

from collections.abc import Iterable, Iterator, Sequence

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
        if isinstance(event, AttackEvent | PickEvent):  # the target sees all that befalls it
            (event,) = game.view(event.target, since=number - 1, legal=False).events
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
        sentences = [self._action(event, "plays", "on")] if isinstance(event, AttackEvent) else []
        if isinstance(event, AttackEvent) and event.blocked:
            return f"{sentences[0]} {self.cards(event.outcomes[0].cards)} blocks it, and is gone."
        return " ".join(sentences + [self._outcome(event, outcome) for outcome in event.outcomes])

    def _action(self, event: PlaceEvent | AttackEvent, verb: str, where: str) -> str:
        target = "themselves" if event.target == event.seat else self._names[event.target]
        showing = f"showing {self.cards([event.discount])} and " if event.discount else ""
        return (
            f"{self._names[event.seat]} {verb} {self.cards([event.card])} {where} {target}, "
            f"{showing}paying {self.cards(event.pay)}."
        )

    def _outcome(self, event: AttackEvent | PickEvent, outcome: Outcome) -> str:
        who, owner = self._names[event.seat], self._names[outcome.owner]
        cards = self.cards(outcome.cards)
        place = (
            f"in front of {owner}"
            if outcome.zone == "being"
            else f"{owner}'s {outcome.zone.title()}"
        )
        other = self._names[event.target if outcome.owner == event.seat else event.seat]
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
        }[outcome.do]
