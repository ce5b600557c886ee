"""A game told in sentences, with every card face up. The page's are in `table/sentences.js`."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from mindtable.core.errors import located
from mindtable.core.reading import all_of, one_of
from mindtable.core.record import first_moves
from mindtable.core.words import say
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, CardSet, affinities_needed
from mindtable.mindgame.cardsets.wording import listed
from mindtable.mindgame.engine import events
from mindtable.mindgame.engine.facts import Fact, Guarded, Lacked, Moved, Named, Seen, Turn
from mindtable.mindgame.engine.game import Game, play_recorded, replay
from mindtable.mindgame.engine.record import Record

Values = dict[str, str | int]


def tell(record: Record, at: int | None = None) -> Iterator[str]:
    game, cards, names = replay(record, at=0), record.rules.cards, record.names
    needed = affinities_needed(game.players)
    yield say("mindgame/story:title", players=game.players, cards=cards.name, needed=needed)
    for name, hand in zip(names, game.hands, strict=True):
        yield say("mindgame/story:dealt", who=name, what=listed(cards, hand))
    for number, move in enumerate(first_moves(record.moves, at), 1):
        with located(f"move {number}"):
            event = _face_up(game, number, play_recorded(game, move))
        yield f"{number}. {Teller(record.names_at(number, event.seat), cards).event(event)}"
    if isinstance(game.winner, int):
        yield say("mindgame/story:won", who=names[game.winner], round=game.round)
    elif game.turn is None:
        yield say("mindgame/story:drawn", round=game.round)
    else:
        yield say("mindgame/story:unfinished", who=names[game.turn])


def _face_up(game: Game, number: int, event: events.Event) -> events.Event:
    """Each fact as one of its witnesses saw it."""
    facts = (
        game.view(it.witnesses[0], since=number - 1, legal=False).events[0].facts[n]
        if it.witnesses and event.seat not in it.witnesses
        else it
        for n, it in enumerate(event.facts)
    )
    return replace(event, facts=tuple(facts))


class Teller:
    def __init__(self, names: Sequence[str], cards: CardSet) -> None:
        self._names, self._set = names, cards

    def event(self, event: events.Event) -> str:
        told, cause = [self._move(event)], getattr(event, "card", None)
        for fact in event.facts:
            sentence = self._fact(fact, event)
            is_plain = fact.cause in (None, cause) or isinstance(fact, Guarded) or _leaves(fact)
            if sentence and not is_plain:
                cause = fact.cause
                told.append(say("mindgame/story:cause", what=listed(self._set, [cause])))
            told.append(sentence)
        return " ".join(filter(None, told))

    def _move(self, event: events.Event) -> str | None:
        values = self._parties(event.seat, None, getattr(event, "target", None))
        values["what"] = listed(self._set, [getattr(event, "card", None)])
        match event:
            case events.MeditateEvent():
                return say("mindgame/story:meditate", **values)
            case events.StoreEvent(stored=False):
                return say("mindgame/story:store-nothing", **values)
            case events.PlaceEvent():
                return say("mindgame/story:place", **values)
            case events.AttackEvent():
                aim = self._set.attacks[event.card].target
                return say("mindgame/story:attack", **values, aim=aim)
            case events.PickEvent(card=str()):
                answer = "cards" if event.chosen is None else "seat"
                answer = answer if event.agreed is None else "yes" if event.agreed else "no"
                values |= self._parties(event.seat, None, event.chosen)
                return say("mindgame/story:pick", **values, answer=answer)
            case events.RevealEvent():
                verdict = "won" if event.won else "clash" if event.clash else "short"
                if event.clash:
                    values["dark"], values["light"] = (
                        self._set.by_id[it].name for it in (DARK, LIGHT)
                    )
                return say("mindgame/story:reveal", **values, verdict=verdict, held=event.held)
        return None

    def _fact(self, fact: Fact, event: events.Event) -> str | None:
        match fact:
            case Moved() if fact.cause or not (fact.zone == "play" or fact.to in ("play", "being")):
                return say("mindgame/story:moved", **self._moved(fact))
            case Seen():
                return self._seen(fact, isinstance(event, events.RevealEvent))
            case Named():
                what = all_of([self._set.by_id[it].name for it in fact.cards] or ["nothing"])
                how = "chance" if fact.by_chance else "choice"
                return say("mindgame/story:named", who=self._names[fact.by], what=what, how=how)
            case Lacked():
                values = self._parties(fact.owner, fact.owner, None) | {"from": fact.zone}
                what = one_of(self._set.by_id[it].name for it in fact.cards)
                return say("mindgame/story:lacked", **values, what=what)
            case Guarded():
                values = self._parties(fact.owner, fact.owner, None) | {"how": fact.how}
                return say("mindgame/story:guarded", **values, what=listed(self._set, [fact.cause]))
            case Turn() if fact.how != "begins":
                return say("mindgame/story:turn", who=self._names[fact.owner], how=fact.how)
        return None

    def _moved(self, fact: Moved) -> Values:
        is_paid = not fact.cause and (fact.zone, fact.to) == ("hand", "stack")
        if _leaves(fact):
            fact = replace(fact, by=fact.owner)
        return self._cards(fact, fact.receiver) | {
            "how": "pay" if is_paid else "leave" if _leaves(fact) else fact.do or "move",
            "to": fact.to,
            "goal": _pile(fact.by, fact.receiver, fact.to),
            "stack": "chi" if fact.chi == fact.count else "both" if fact.chi else "inspiration",
            "end": "top" if fact.top else "bottom",
        }

    def _seen(self, fact: Seen, is_revelation: bool) -> str | None:
        other = next((it for it in fact.witnesses or () if it != fact.by), None)
        if fact.witnesses is not None:
            how = "look" if fact.by != fact.owner else None if other is None else "show"
        elif fact.cause or is_revelation:
            how = "everyone"
        else:  # a whole pile only lies face up
            how = None if fact.whole else "discount"
        return how and say("mindgame/story:seen", **self._cards(fact, other), how=how)

    def _cards(self, fact: Moved | Seen, receiver: int | None) -> Values:
        unseen = say("mindgame/story:cards", count=fact.count, only=fact.zone)
        return self._parties(fact.by, fact.owner, receiver) | {
            "what": listed(self._set, fact.cards) if fact.cards else unseen,
            "count": fact.count,
            "from": fact.zone,
            "source": _pile(fact.by, fact.owner, fact.zone),
        }

    def _parties(self, who: int, owner: int | None, receiver: int | None) -> Values:
        return {
            "who": self._names[who],
            "owner": self._names[owner or 0],
            "owning": "themselves" if owner == who else "other",
            "receiver": self._names[receiver or 0],
            "receiving": "themselves" if receiver == who else "other",
        }


def _pile(by: int, seat: int | None, pile: str) -> str:
    return "stack" if seat is None else f"{'own' if seat == by else 'other'}-{pile}"


def _leaves(fact: Fact) -> bool:
    """Whether a card leaves the table by its own effect."""
    if not isinstance(fact, Moved) or fact.zone not in ("being", "play"):
        return False
    return fact.cards == (fact.cause,) and fact.receiver in (None, fact.owner)
