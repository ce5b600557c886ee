"""The two places where the server does a library's job itself, for speed."""

import gc
import tomllib
import weakref
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from websockets.frames import Frame, Opcode

from mindtable.server.runtime.garbage import collected_by_growth
from mindtable.server.runtime.websocket import BoundedSocket, text_frame
from tests.support.helpers import ROOT
from tests.support.serving import wait_for


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_is_framed_as_the_websockets_library_frames_it(size):
    data = b"x" * size
    assert text_frame(data) == Frame(Opcode.TEXT, data).serialize(mask=False)


def test_uvicorn_is_bounded_to_the_version_whose_internals_we_override():
    """Before raising the bound, read that class's changes, and run the tests of stalled readers."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (wanted,) = (it for it in map(Requirement, project["dependencies"]) if it.name == "uvicorn")
    major, minor, *_ = map(int, version("uvicorn").split("."))
    assert version("uvicorn") in wanted.specifier
    assert f"{major}.{minor + 1}" not in wanted.specifier
    overridden = [name for name, it in vars(BoundedSocket).items() if callable(it)]
    overridden = [name for name in overridden if name[0] != "_"]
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
