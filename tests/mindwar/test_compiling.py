"""Warming up. With a cold cache this is where Numba compiles, so it runs first."""

import errno
import runpy
import sys

from numba.core.dispatcher import Dispatcher

from mindtable import mindwar
from mindtable.core import edition
from mindtable.games import rulebook
from mindtable.mindwar.compiling import kernel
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


def test_the_cache_outlasts_damage_and_a_full_disk_but_not_a_changed_constant(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "a_constant.py").write_text("VALUE = 1")
    (tmp_path / "a_kernel.py").write_text("from a_constant import VALUE\ndef get(): return VALUE")

    def value_and_hits():
        """As in a new process."""
        sys.modules.pop("a_constant", None)
        edition.digest.cache_clear()
        get = kernel(runpy.run_path(str(tmp_path / "a_kernel.py"), run_name=__name__)["get"])
        return get(), get.stats.cache_hits.total()

    assert [value_and_hits(), value_and_hits()] == [(1, 0), (1, 1)]
    for damaged in ("*.nbc", "*.nbi"):
        next(tmp_path.rglob(damaged)).write_bytes(b"")
        assert [value_and_hits(), value_and_hits()] == [(1, 0), (1, 1)]

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a_constant.py").write_text("VALUE = 2")
    monkeypatch.setattr("numba.core.caching.IndexDataCacheFile._open_for_write", full)
    assert value_and_hits() == (2, 0)
    assert f"{tmp_path / '__pycache__'} (No space left on device)" in caplog.text


def test_a_command_says_when_it_must_compile(tmp_path, monkeypatch):
    monkeypatch.setattr(edition, "_folders", lambda _: [tmp_path / "cache"])
    mindwar.deal(4, seed=1).record().save(tmp_path / "game.json")
    said = [run_cli("odds", tmp_path / "game.json", "--seat", 0).stderr for _ in range(2)]
    assert ["compiling" in it for it in said] == [True, False]
