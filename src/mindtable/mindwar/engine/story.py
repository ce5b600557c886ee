"""A game told in sentences."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from mindtable.core.errors import located
from mindtable.core.reading import all_of
from mindtable.core.record import first_moves
from mindtable.mindwar.engine.cards import (
    REALM_OF,
    TEAMS,
    card_name,
    house_name,
    rank_name,
    team_of,
)
from mindtable.mindwar.engine.game import replay
from mindtable.mindwar.engine.moves import AskEvent, ClaimEvent, Event, Lead
from mindtable.mindwar.engine.record import Record
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View


def tell(record: Record, at: int | None = None) -> Iterator[str]:
    names = record.names
    game = replay(record, at=0)
    yield f"{preset_of(record.rules).title} for {game.players} players."
    for side, team in enumerate(TEAMS):
        yield f"{team.title()}: {all_of(names[side::2])}."
    yield f"{team_of(record.toss).title()} wins the toss."

    view = game.view(None)
    for number, move in enumerate(first_moves(record.moves, at), 1):
        with located(f"move {number}"):
            event = game.play(move)
        before, view = view, game.view(None, since=number)
        told = _event(event, record.names_at(number, event.seat), before.turn)
        yield f"{number}. {' '.join([told, *_aftermath(before, view, names)])}"
    yield _standing(view, names)


def _event(event: Event, names: Sequence[str], turn: int | None) -> str:
    who = names[event.seat]
    if isinstance(event, Lead):
        if event.target == event.seat:
            return f"{who} takes the lead."
        return f"{who} gives the lead to {names[event.target]}."
    if isinstance(event, AskEvent):
        outcome = "gets it" if event.hit else "misses"
        return f"{who} asks {names[event.target]} for the {card_name(event.card)}, and {outcome}."

    house = house_name(event.house)
    verdict = "rightly" if event.winner == team_of(event.seat) else "wrongly"
    if isinstance(event, ClaimEvent):
        deed = f"{who} claims {house}{'' if event.seat == turn else ' out of turn'}, {verdict}"
    else:
        deed = f"{who} makes a Sneak Attack on {house}, {verdict}"
    if event.holders and event.holders != event.revealed:
        deed += f" (naming {_places(event.holders, names)})"
    winner = "nobody" if event.winner == "void" else event.winner.title()
    return f"{deed}: {winner} wins it. Held by {_places(event.revealed, names)}."


def _places(holders: Mapping[str, int], names: Sequence[str]) -> str:
    ranks = defaultdict(list)
    for card, seat in holders.items():
        ranks[seat].append(rank_name(card))
    return "; ".join(f"{names[seat]}: {', '.join(held)}" for seat, held in sorted(ranks.items()))


def _aftermath(before: View, after: View, names: Sequence[str]) -> Iterator[str]:
    if after.phase == "over":
        return
    for seat, name in enumerate(names):
        if before.counts[seat] and not after.counts[seat]:
            yield f"{name} is out of cards."
    if after.standoff and not before.standoff:
        yield f"After {after.repeats} repeats in a row, a standoff begins."


def _standing(view: View, names: Sequence[str]) -> str:
    owners = list(view.houses.values())
    dawn, dusk = owners.count("dawn"), owners.count("dusk")
    houses = preset_of(view.rules).houses_word
    if view.turn is not None:
        return (
            f"The game is unfinished. {houses.capitalize()} won: Dawn {dawn}, Dusk {dusk}. "
            f"{names[view.turn]} is to move."
        )
    winner = str(view.winner).title()
    if view.reason == "realm":
        realm = REALM_OF[list(view.houses)[-1]].title()
        return f"{winner} wins by uniting the realm of {realm}."
    result = "The game is a draw" if view.winner == "draw" else f"{winner} wins on {houses}"
    stalled = f"The limit of {view.repeats} repeats is reached. " if view.reason == "limit" else ""
    if view.reason == "houses" and len(owners) < len(view.rules.houses):
        result = f"{winner} cannot be caught, and wins on {houses}"
    return f"{stalled}{result}, {max(dawn, dusk)} to {min(dawn, dusk)}."
