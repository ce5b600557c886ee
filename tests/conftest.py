from random import Random

import pytest
from hypothesis import settings

from mindtable.core.parts import Bots
from mindtable.games import rulebook
from tests.support.serving import threaded_server

pytest_plugins = ["tests.support.postgres"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server whose bots do not pause."""
    with threaded_server(tmp_path_factory.mktemp("site") / "db") as site:
        yield site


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
