"""Each seat's chance of winning from a position, by a fitted formula over card effects."""

from math import exp
from operator import mul

from mindtable.mindgame.bots.playout import Playout
from mindtable.mindgame.bots.worth import being_worth

# Fitted to games between `regular` bots by benchmarks/mindgame_fit.py, which prints this table.
WEIGHTS = {
    "progress": 1.070,
    "progress_squared": 0.334,
    "enough": 0.796,
    "one_short": 0.068,
    "clash": 0.192,
    "clash_curable": 0.190,
    "discount": 0.047,
    "split": 0.202,
    "chi_to_3": 0.036,
    "chi_to_8": 0.452,
    "chi_to_16": 0.110,
    "hand_attack": 0.444,
    "memory_attack": -0.044,
    "attacks_to_2": -0.058,
    "attacks_to_6": 0.350,
    "armed_and_rich": 0.286,
    "hand_size": -0.263,
    "memory_size": 0.093,
    "threat": 0.172,
    "threat_on_turn": 0.097,
    "on_turn": 0.012,
    "progress_on_turn": 0.452,
    "being": 0.874,
    "being_offence": -0.290,
    "being_insight": 0.014,
    "being_income": 0.427,
    "being_to_place": 0.184,
    "being_to_change": 0.146,
}


def features(playout: Playout, seat: int, mover: int, luck: float) -> list[float]:
    """One seat's standing, in the order of `WEIGHTS`, just before `mover`'s turn."""
    table, usual = playout.table, playout.habits
    hand, cards = table.hands[seat], table.cards
    held, clash = table.holding(seat)
    in_hand, useful = playout.count(hand), held - clash
    gap, progress = usual.needed - useful, useful / usual.needed
    purse = sum([cards.chi[card] for card in hand if card in cards.chi])
    weapons = [usual.profiles[card] for card in hand if card in usual.steals]
    on_hand = max([weapon.power for weapon in weapons if weapon.hand], default=0.0)
    on_memory = max([weapon.power for weapon in weapons if weapon.memory], default=0.0)
    threat = min(4.0, playout.best_theft(seat, playout.bills(seat))[0])
    moves = seat == mover
    holder, traits = playout.holder(seat, luck), table.traits(seat)
    being = being_worth(traits, holder)
    spare = max(
        [being_worth(cards.traits[c], holder) for c in hand if c in cards.beings], default=0
    )
    can_shed = clash and any(usual.profiles[c].sheds for c in hand if c in usual.profiles)
    return [
        progress,
        progress * progress,
        gap <= 0 and not clash,
        gap == 1,
        clash and not can_shed,
        can_shed,
        in_hand > 0,
        min(in_hand, held - in_hand) / usual.needed,
        min(purse, 3) / 3,
        min(purse, 8) / 8,
        min(purse, 16) / 16,
        min(on_hand, 1.5),
        min(on_memory, 1.5),
        min(len(weapons), 2) / 2,
        min(len(weapons), 6) / 6,
        min(on_hand, 1.5) * min(purse, 8) / 8,
        min(len(hand), 16) / 16,
        min(len(table.memories[seat]), 4) / 4,
        threat,
        threat * moves,
        moves,
        moves * progress,
        being,
        being_worth(traits, holder._replace(exposure=0)),
        traits.insight * holder.luck,
        traits.chi_draw + traits.solace / 2,
        max(0.0, spare) * (table.beings[seat] is None),
        max(0.0, spare - being) * (table.beings[seat] is not None),
    ]


def chance_of_winning(playout: Playout, seat: int, mover: int) -> float:
    luck, weights = playout.luck(), WEIGHTS.values()
    strengths = [
        exp(min(50.0, sum(map(mul, weights, features(playout, other, mover, luck)))))
        for other in range(playout.habits.players)
    ]
    return strengths[seat] / sum(strengths)
