"""A game told in sentences."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from mindtable.core.errors import located
from mindtable.core.reading import all_of
from mindtable.core.record import first_moves
from mindtable.core.words import say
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
    yield say("mindwar/story:title", game=preset_of(record.rules).title, players=game.players)
    for side, team in enumerate(TEAMS):
        yield say("mindwar/story:team", team=team.title(), names=all_of(names[side::2]))
    yield say("mindwar/story:toss", team=team_of(record.toss).title())

    view = game.view(None)
    for number, move in enumerate(first_moves(record.moves, at), 1):
        with located(f"move {number}"):
            event = game.play(move)
        before, view = view, game.view(None, since=number)
        told = tell_event(event, record.names_at(number, event.seat), before.turn)
        yield f"{number}. {' '.join([*told, *_aftermath(before, view, names)])}"
    yield " ".join(_standing(view, names))


def tell_event(event: Event, names: Sequence[str], turn: int | None) -> Iterator[str]:
    who = {"reader": "none", "mover": names[event.seat]}
    if isinstance(event, Lead):
        lead = "mindwar/story:first" if event.target == event.seat else "mindwar/story:lead"
        yield say(lead, **who, target=names[event.target])
    elif isinstance(event, AskEvent):
        yield say(
            "mindwar/story:ask", **who, target=names[event.target], card=card_name(event.card)
        )
        yield say("mindwar/story:hit" if event.hit else "mindwar/story:miss")
    else:
        deed = "mindwar/story:claim" if isinstance(event, ClaimEvent) else "mindwar/story:sneak"
        yield say(deed, **who, house=house_name(event.house))
        if event.seat != turn:
            yield say("mindwar/story:out-of-turn")
        if event.winner == "void":
            yield from (say("mindwar/story:wrong-names"), say("mindwar/story:void"))
        else:
            right = event.winner == team_of(event.seat)
            yield say("mindwar/story:right" if right else "mindwar/story:wrong")
            yield say("mindwar/story:won", team=event.winner.title())
        if event.holders and event.holders != event.revealed:
            yield say("mindwar/story:named", places=_places(event.holders, names))
        yield say("mindwar/story:held", places=_places(event.revealed, names))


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
            yield say("mindwar/story:emptied", name=name)
    if after.standoff and not before.standoff:
        yield say("mindwar/story:standoff-begins", repeats=after.repeats)


def _standing(view: View, names: Sequence[str]) -> Iterator[str]:
    owners, preset = list(view.houses.values()), view.rules.preset
    dawn, dusk = map(owners.count, TEAMS)
    if view.turn is not None:
        name = names[view.turn]
        yield say("mindwar/story:unfinished", preset=preset, dawn=dawn, dusk=dusk, name=name)
        return
    winner, team = str(view.winner), str(view.winner).title()
    yield say("mindwar/story:result", winner=winner, team=team)
    if view.reason == "realm":
        realm = REALM_OF[list(view.houses)[-1]].title()
        yield say("mindwar/story:by-realm", team=team, realm=realm)
        return
    if view.reason == "limit":
        yield say("mindwar/story:by-limit", preset=preset, repeats=view.repeats)
    elif len(owners) < len(view.rules.houses):
        yield say("mindwar/story:by-majority", team=team)
    fewer, more = sorted((dawn, dusk))
    yield say(
        "mindwar/story:score", winner=winner, preset=preset, team=team, more=more, fewer=fewer
    )
