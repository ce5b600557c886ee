"""A whole game of each kind in the two engines that the other browser tests leave out."""

import os
from pathlib import Path

import pytest

from mindtable.games import GAMES, rulebook
from tests.engines.browsers import firefox, webkit

pytestmark = pytest.mark.slow

PLAYER = Path(__file__).with_name("player.js").read_text()


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.mark.usefixtures("seeded")
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played(site, engine, game):
    def check(screen):
        assert engine.run("return inspect()") == ""
        if folder := os.environ.get("SCREENSHOTS"):
            name = f"{type(engine).__name__.lower()}-{game}-{screen}.png"
            engine.screenshot(Path(folder, name))

    host = site.create(game, min(rulebook(game).player_counts), memory="assisted")
    host.post("start", bots="regular").raise_for_status()
    engine.resize(450, 700)
    engine.go(f"{site.url}/t/{host.table}#seat={host.token}")
    engine.run(f"{PLAYER}; await play(12)")
    check("play")
    engine.run("await play(Infinity)")
    check("end")
    table = host.look()
    assert table["status"] == "over"
    assert any(event["seat"] == table["seat"] for event in table["view"]["events"])
    assert engine.run("return document.querySelector('[aria-label=Result] h2').textContent")
