"""The peer: OpenSpiel's C++ `go_fish` for six players, driven from Python.

It needs `pip install open_spiel`.
"""

from random import Random
from time import process_time

import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]


def steps_per_second(observe: bool, seconds: float) -> float:
    """Random legal steps for each second of processor time, with or without an observation.

    A step is an ask or a draw from the pool. The deal, which takes 30 calls, is not timed.
    """
    game = pyspiel.load_game("go_fish", {"players": 6})
    choice = Random(0).choice
    steps, spent = 0, 0.0
    while spent < seconds:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        start = process_time()
        while not state.is_terminal():
            if observe:
                state.observation_tensor(max(state.current_player(), 0))  # a draw is player -1
            state.apply_action(choice(state.legal_actions()))
            steps += 1
        spent += process_time() - start
    return steps / spent
