"""Pictures and files are read in workers, under a cap on their memory."""

import os
import socket
import sys
from io import BytesIO

import pytest
from PIL import Image

from mindtable.core.errors import MalformedError
from mindtable.server import limits
from mindtable.server.errors import RefusedError
from mindtable.server.workers import studio
from tests.support.designing import Designer, new_photo, picture, send
from tests.support.pdfs import small_set
from tests.support.players import Browser
from tests.support.serving import problem, wait_for


@pytest.fixture
def ada(still):
    return Browser.new(still, "Ada")


def test_a_picture_is_made_afresh_and_caches_let_it_go(still, ada):
    sent = picture(size=(90, 60), comment=b"where I live") + b"<script>"
    photo = send(ada, "pictures", sent).json()["photo"]
    assert send(ada, "pictures", sent).json()["photo"] == photo
    assert send(Browser.new(still, "Bo"), "pictures", sent).json()["photo"] != photo
    served = still.http.get(f"/pictures/{photo}.jpg")
    assert Image.open(BytesIO(served.content), formats=["JPEG"]).size == (640, 640)
    assert [it for it in (b"where I live", b"<script>") if it in served.content] == []
    assert served.headers["cache-control"] == "private, max-age=86400"
    assert "PNG, JPEG or WebP" in send(ada, "pictures", b"<svg/>").json()["detail"]
    assert problem(still.http.get("/pictures/%00.jpg")) == (404, "not_found")


def test_a_deck_has_the_pictures_that_are_still_kept(ada):
    designer = Designer.new(ada, small_set())
    designer.illustrate()
    designer.edit({"card": designer.cards["cards"][0]["id"], "fields": {"photo": "0" * 32}})
    deck = ada.post("print", game="mind-game", cards=designer.cards, backs=False)
    assert deck.raise_for_status().content.count(b"/DCTDecode") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the cap")
def test_a_job_that_takes_too_much_or_dies_harms_nothing(still, ada):
    read = still.app.state.registry.studio.read
    assert len(still.run(read("", False, bytes, 1 << 20))) == 1 << 20
    for large, room in ((False, limits.SMALL_JOB_BYTES), (True, limits.LARGE_JOB_BYTES)):
        with pytest.raises(MalformedError, match=f"{room >> 20} MiB of memory"):
            still.run(read("", large, bytearray, room * 2))
    with pytest.raises(RefusedError, match="could not read that file"):
        still.run(read("", True, os._exit, 1))
    assert new_photo(ada)


def test_only_what_is_large_waits_for_its_turn_and_is_told_why(still, ada, monkeypatch):
    monkeypatch.setattr(studio, "TURN_SECONDS", 0.01)
    monkeypatch.setattr(studio, "SMALL_JOB_BYTES", 24 << 20)
    large = picture(size=(4000, 4000), kind="PNG", compress_level=1)
    turn = still.app.state.registry.pools.compiler.turn
    still.run(turn.acquire())
    try:
        assert new_photo(ada)
        waiting = [send(ada, "sets/upload", b"PK\3\4", game="mind-game")]
        waiting += [send(ada, "pictures", large)] * (sys.platform == "linux")
    finally:
        still.app.state.loop.call_soon_threadsafe(turn.release)
    for reply in waiting:
        assert problem(reply) == (503, "workshop_busy")
        assert "Try again" in reply.json()["detail"]
    monkeypatch.undo()
    assert send(ada, "pictures", large).is_success


def test_only_a_few_large_bodies_are_held_at_once(still, ada):
    def begin(size):
        headers = "".join(f"{name}: {value}\r\n" for name, value in ada.headers.items())
        head = f"POST /api/pictures HTTP/1.1\r\nHost: 127.0.0.1:{still.port}\r\n{headers}"
        line = socket.create_connection(("127.0.0.1", still.port), 30)
        line.sendall(f"{head}Content-Length: {size}\r\n\r\n".encode())
        return line

    most, held = limits.MAX_FILE_BYTES, still.app.state.registry.studio.large_files
    with begin(most), begin(most):
        wait_for(lambda: len(held) == 2)
        with begin(most) as third, begin(most + 1) as huge:
            assert (third.recv(12), huge.recv(12)) == (b"HTTP/1.1 503", b"HTTP/1.1 413")
        assert new_photo(ada)
    wait_for(lambda: not held)
