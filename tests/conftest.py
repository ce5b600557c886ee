import gc
import os
from random import Random

import pytest
from hypothesis import settings

from mindtable.core.parts import Bots
from mindtable.games import rulebook
from mindtable.server.workers.bots import BotPool
from tests.support import effort
from tests.support.clock import Clock
from tests.support.serving import threaded_server

pytest_plugins = ["tests.support.postgres", "tests.toy.install"]

# Workers take whole files in this order. With a cold cache, the first two compile the games'
# kernels, and the next few need none. Short files come last, so that all end together.
ORDER = (
    "mindwar/test_compiling.py",
    "mindgame/bots/test_master.py",
    "mindwar/engine/",
    "printing/",
    "server/storage/",
    "mindwar/arrays/",
    "mindgame/",
    "arena/",
    "jobs/",
    "server/live/",
    "engines/",
    "browser/",
    "test_",
    "server/",
    "mindwar/",
)


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="add the long tests, and more examples")


def pytest_configure(config):
    os.environ[effort.VARIABLE] = "1" if config.getoption("full") else ""
    examples = effort.by_effort(8, 30)
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, max_examples=examples, database=None
    )
    settings.load_profile("seeded")


def pytest_report_header():
    return [] if effort.is_full() else ["the quick set: --full adds the long tests"]


def is_long(item):
    in_browser = item.nodeid.startswith("tests/browser/")
    return item.get_closest_marker("slow") or (in_browser and not item.get_closest_marker("quick"))


def pytest_collection_modifyitems(config, items):
    if not effort.is_full():
        config.hook.pytest_deselected(items=[it for it in items if is_long(it)])
        items[:] = [it for it in items if not is_long(it)]

    def place(item):
        path = item.nodeid.removeprefix("tests/")
        return next((n for n, start in enumerate(ORDER) if path.startswith(start)), len(ORDER))

    items.sort(key=place)


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks through all that was imported
    gc.set_threshold(50_000)  # the usual 700 spends time on objects that soon go by themselves


@pytest.fixture(scope="session", autouse=True)
def patient_coach():
    """With a cold cache, a test waits for the first compile. `FirstCompile` tests the refusals."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BotPool, "require_ready", lambda *_: None)
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server whose bots do not pause."""
    with threaded_server(tmp_path_factory.mktemp("site") / "db") as site:
        yield site


@pytest.fixture(scope="session")
def still(tmp_path_factory):
    """A server whose bots would take hours."""
    with threaded_server(tmp_path_factory.mktemp("still") / "db", bot_delay=3600) as site:
        yield site


@pytest.fixture
def own_site(tmp_path):
    """The same, for one test alone."""
    with threaded_server(tmp_path / "db") as site:
        yield site


@pytest.fixture
def clock(own_site, monkeypatch):
    """Stops time for `own_site`, until `clock.advance(seconds)`."""
    return Clock(monkeypatch, own_site)


@pytest.fixture
def seeded(monkeypatch):
    """Makes the deals and the bots of a server in this process repeatable."""
    chance = Random(1)
    monkeypatch.setattr("mindtable.server.model.lobby.SystemRandom", lambda: chance)
    make_bot = Bots.make
    monkeypatch.setattr(Bots, "make", lambda bots, level, seed=None: make_bot(bots, level, 1))


@pytest.fixture
def rig(monkeypatch):
    """`rig(game)` makes that the next deal of a server in this process."""

    def rig(game):
        book = type(rulebook(game.record().game))
        monkeypatch.setattr(book, "deal", lambda *_: game)

    return rig
