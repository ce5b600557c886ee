"""Every move that an encoding's masks lead to."""

import numpy as np


def reachable(encoding, view, begun=()):
    """Each move, with its actions. No mask on the way is a dead end."""
    mask = encoding.observe(view, begun)[1]
    assert mask.sum() > bool(begun)
    for action in np.flatnonzero(mask).tolist():
        actions = [*begun, action]
        if (move := encoding.move(view, actions)) is None:
            yield from reachable(encoding, view, actions)
        else:
            yield move, actions


def accepts(game, move):
    try:
        game.check(move)
    except ValueError:
        return False
    return True
