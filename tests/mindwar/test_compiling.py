"""Warming up. With a cold cache this is where Numba compiles, so it runs first."""

import sys

from numba.core.dispatcher import Dispatcher

from mindtable import mindwar
from mindtable.games import rulebook
from mindtable.mindwar.edition import EDITION
from tests.mindwar.wild import positions
from tests.support.helpers import run_cli


def compiled():
    modules = [module for name, module in sys.modules.items() if name.startswith("mindtable.")]
    return {
        (name, signature)
        for module in modules
        for name, kernel in vars(module).items()
        if isinstance(kernel, Dispatcher)
        for signature in kernel.signatures
    }


def test_after_warming_up_no_move_waits_for_the_compiler():
    bots = rulebook("mind-war").bots
    for level in bots.compiled_levels:
        bots.warm_up(level)
    ready = compiled()
    *_, game = positions(6, 1, mindwar.Rules(preset="literature"), ["wild", *sorted(bots.compiled)])
    assert game.over
    assert compiled() == ready != set()


def test_a_command_says_when_it_must_compile(tmp_path, monkeypatch):
    monkeypatch.setattr(EDITION, "folder", tmp_path)
    mindwar.deal(4, seed=1).record().save(tmp_path / "game.json")
    said = [run_cli("odds", tmp_path / "game.json", "--seat", 0).stderr for _ in range(2)]
    assert ["compiling" in it for it in said] == [True, False]
