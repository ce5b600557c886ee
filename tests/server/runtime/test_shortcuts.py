"""The two places where the server does a library's job itself, for speed."""

import gc
import weakref

import pytest
from websockets.frames import Frame, Opcode

from mindtable.server.runtime.framing import text_frame
from mindtable.server.runtime.garbage import collected_by_growth
from tests.support.serving import wait_for


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_is_framed_as_the_websockets_library_frames_it(size):
    data = b"x" * size
    assert text_frame(data) == Frame(Opcode.TEXT, data).serialize(mask=False)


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
