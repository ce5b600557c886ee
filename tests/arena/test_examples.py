"""The example bot, in the arena and at a live table."""

import os
import subprocess
import sys

import pytest

from mindtable import arena
from tests.arena.programs import program
from tests.support.helpers import ROOT
from tests.support.serving import names, wait_for


@pytest.mark.parametrize(("game", "rules"), [("mind-war", {}), ("literature", {"deck": 54})])
def test_the_simple_bot_beats_random(game, rules):
    bot = program("-S", ROOT / "examples/simple_bot.py")
    result = arena.play(game, bot, "random", games=4, seed=1, rules=rules, reuse_bots=True)
    assert (result.faults, result.wins) == ((), 4)


def seated(link):
    command = [sys.executable, ROOT / "examples/live_table.py", link]
    environment = os.environ | {"no_proxy": "*"}
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)


def last_words(bot):
    try:
        return bot.communicate(timeout=120)[0].splitlines()[-1]
    finally:
        bot.kill()


def test_the_simple_bot_opens_a_table_and_plays_it_out(site):
    assert last_words(seated(site.url)) in ("Winner: dawn", "Winner: dusk", "Winner: draw")


def test_the_simple_bot_joins_by_an_invite_link(site):
    host = site.create("literature")
    bot = seated(f"{site.url}/t/{host.table}")
    try:
        wait_for(lambda: "Simple bot" in names(host))
        host.post("start").raise_for_status()
        host.play_out()
        assert last_words(bot) == f"Winner: {host.look()['view']['winner']}"
    finally:
        bot.kill()
