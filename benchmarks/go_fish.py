"""The peer: OpenSpiel's C++ `go_fish` for six players, driven from Python.

It needs `pip install open_spiel`.
"""

from random import Random
from time import process_time
from typing import Any

import pyspiel

_chance = Random(0)


def mid_game() -> Any:
    """Forty moves after the deal."""
    state, moves = pyspiel.load_game("go_fish", {"players": 6}).new_initial_state(), 0
    while moves < 40:
        moves += not state.is_chance_node()
        state.apply_action(_chance.choice(state.legal_actions()))
    return state


def steps_per_second(observe: bool, seconds: float) -> float:
    """Steps for each second of processor time, over whole games of random legal moves.

    In the peer's favour, each card dealt or drawn is a step too, and needs no observation.
    """
    game = pyspiel.load_game("go_fish", {"players": 6})
    choice, choices = _chance.choice, _chance.choices
    steps, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(choices(outcomes, odds)[0])
            else:
                if observe:
                    state.observation_tensor()
                state.apply_action(choice(state.legal_actions()))
            steps += 1
    return steps / spent
