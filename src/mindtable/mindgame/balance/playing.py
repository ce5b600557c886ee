"""One game between bots, and what is noted of it."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from random import Random
from time import process_time

from mindtable.mindgame.balance.draws import BlindDraws
from mindtable.mindgame.bots import bot
from mindtable.mindgame.cardsets.cards import AttackCard, BeingCard
from mindtable.mindgame.engine.facts import Fact, Moved, Seen, Turn
from mindtable.mindgame.engine.game import affinities_held, deal, play_trusted
from mindtable.mindgame.engine.legal import can_play
from mindtable.mindgame.engine.moves import Attack, Place
from mindtable.mindgame.engine.rules import Rules
from mindtable.mindgame.engine.view import View

Holding = tuple[str, int]
"""A card, and a player's place in turn order, from 0 for the first player."""


@dataclass
class Result:
    rounds: int = 0
    winner: int | None = None
    """A place in turn order."""
    winners_being: str | None = None
    plays: Counter[Holding] = field(default_factory=Counter)
    turns: int = 0
    largest_hand: int = 0
    last_attack: str | None = None
    """The winner's."""
    haul: int = 0
    """The Affinities that it brought."""
    could_play: dict[Holding, bool] = field(default_factory=dict)
    """For each Being and Attack that a player began a turn with, whether they ever could."""
    served: set[Holding] = field(default_factory=set)
    """The plays that did something."""
    luck: dict[str, tuple[float, int]] = field(default_factory=dict)
    is_abandoned: bool = False


def play(
    rules: Rules, players: int, seed: int, number: int, level: str = "regular", seconds: float = inf
) -> Result:
    """It is abandoned once it has had that many `seconds` of the processor."""
    seeds, deadline = Random(f"{seed} {players} {number}"), process_time() + seconds
    game = deal(players, seed=seeds.getrandbits(64), rules=rules)
    bots = [bot(level, seed=seeds.getrandbits(64)) for _ in range(players)]
    first, result, draws = game.turn or 0, Result(), BlindDraws(game.record().deal)
    last_attacks: list[tuple[str | None, int]] = [(None, 0)] * players
    attack, held = None, 0
    while (seat := game.turn) is not None and not result.is_abandoned:
        view, place = game.view(seat, legal=False), (seat - first) % players
        move = bots[seat].choose(view)
        facts = play_trusted(game, move).facts
        draws.follow(facts)
        result.largest_hand = max(result.largest_hand, *view.hand_counts)
        if view.phase == "turn":
            result.turns += 1
            result.is_abandoned = not game.over and process_time() > deadline
            _note_chances(result.could_play, view, seat, place)
        if isinstance(move, Place | Attack):
            result.plays[move.card, place] += 1
            attack, held = move if isinstance(move, Attack) else None, view.held
            if not attack:
                result.served.add((move.card, place))
        if attack and any(_is_effect(fact, attack.card) for fact in facts):
            result.served.add((attack.card, (attack.seat - first) % players))
        if attack and not game.resolving:
            haul = affinities_held(game, attack.seat) - held
            last_attacks[attack.seat], attack = (attack.card, haul), None
    winner = game.winner if isinstance(game.winner, int) else None
    result.rounds, result.luck = game.round, draws.luck(winner, players)
    if winner is not None:
        result.winner, result.winners_being = (winner - first) % players, game.beings[winner]
        result.last_attack, result.haul = last_attacks[winner]
    return result


def _note_chances(could_play: dict[Holding, bool], view: View, seat: int, place: int) -> None:
    cards = view.rules.cards
    for name in cards.costs.keys() & view.hand:
        if not could_play.get((name, place)):
            card = cards.by_id[name]
            assert isinstance(card, BeingCard | AttackCard)
            could_play[name, place] = can_play(view, seat, card)


def _is_effect(fact: Fact, attack: str) -> bool:
    """Whether the Attack moved or showed a card, or changed whose turn comes."""
    if isinstance(fact, Moved | Seen):
        return fact.cause == attack and fact.count > 0 and fact.zone != "play"
    return fact.cause == attack and isinstance(fact, Turn)
