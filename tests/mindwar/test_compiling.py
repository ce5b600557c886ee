"""Warming up. With a cold cache this is where Numba compiles, so it runs first."""

import sys

from mindtable import mindwar
from mindtable.games import rulebook
from tests.mindwar.wild import positions


def compiled():
    modules = [module for name, module in sys.modules.items() if name.startswith("mindtable.")]
    return {
        (name, signature)
        for module in modules
        for name, kernel in vars(module).items()
        for signature in getattr(kernel, "signatures", ())
    }


def test_after_warming_up_no_move_waits_for_the_compiler():
    bots = rulebook("mind-war").bots
    for level in bots.compiled:
        bots.warm_up(level)
    ready = compiled()
    *_, game = positions(6, 1, mindwar.Rules(preset="literature"), ["wild", *sorted(bots.compiled)])
    assert game.over
    assert compiled() == ready != set()
