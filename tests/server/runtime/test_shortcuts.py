"""Where the server reaches into uvicorn, and where it times the collection of garbage."""

import gc
import tomllib
import weakref
from importlib.metadata import version

from packaging.requirements import Requirement

from mindtable.server.api.socket import Line
from mindtable.server.runtime.garbage import collected_by_growth
from mindtable.server.runtime.websocket import BoundedSocket
from tests.support.helpers import ROOT
from tests.support.serving import wait_for


def test_uvicorn_is_bounded_to_the_version_whose_internals_we_override():
    """Before raising the bound, read that class's changes, and run the tests of stalled readers."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (wanted,) = (it for it in map(Requirement, project["dependencies"]) if it.name == "uvicorn")
    major, minor, *_ = map(int, version("uvicorn").split("."))
    assert version("uvicorn") in wanted.specifier
    assert f"{major}.{minor + 1}" not in wanted.specifier
    overridden = [name for name, it in vars(BoundedSocket).items() if callable(it)]
    overridden = [name for name in overridden if name[0] != "_" and name not in vars(Line)]
    assert set(overridden) <= set(vars(BoundedSocket.__base__))


class Cycle:
    def __init__(self):
        self.itself = self


def test_cycles_are_still_freed_young_ones_soon_and_old_ones_when_the_heap_grows(monkeypatch):
    monkeypatch.setattr("mindtable.server.runtime.garbage.GROWTH", 1.01)
    with collected_by_growth():
        young, held = weakref.ref(Cycle()), Cycle()
        wait_for(lambda: young() is None)
        gc.collect(0)
        old = weakref.ref(held)
        del held
        ballast = []
        wait_for(lambda: ballast.extend([] for _ in range(2000)) or old() is None)
    assert (young(), old(), gc.isenabled()) == (None, None, True)
