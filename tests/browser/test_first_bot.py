"""The guide's bot, from the page's own text. `test_doc_commands.py` runs its league."""

import re
import runpy

from playwright.sync_api import expect

from mindtable import arena
from mindtable.server.config import read_outside_bots
from tests.arena.programs import program
from tests.support.helpers import ROOT
from tests.support.operating import metrics
from tests.support.serving import threaded_server

BOT = ROOT / "examples/search_bot.py"


def test_the_guides_bot_is_short_and_beats_novice():
    guide = (ROOT / "docs/library/first-bot.md").read_text()
    assert re.search(r"```py\n(.*?)```", guide, re.DOTALL)[1] == BOT.read_text()
    assert len(BOT.read_text().splitlines()) < 60
    searcher = runpy.run_path(BOT)["Searcher"]
    result = arena.play("mind-war", searcher, "novice", games=4, seed=1)
    assert (result.faults, result.score > 0.5) == ((), True)


def test_it_can_be_played_against_in_the_browser(visit, tmp_path):
    bots = read_outside_bots([f"mind-war:searcher={program(BOT)}"])
    with threaded_server(tmp_path / "db", outside_bots=bots) as site:
        visitor = visit(at=site, phone=True)
        page = visitor.page
        visitor.region("mind-war").get_by_test_id("change").click()
        for side in ("side-0", "side-1"):
            visitor.radio(side, "searcher").click()
        expect(page.get_by_text("This site’s own bot")).to_have_count(2)
        visitor.check("own-bot")
        visitor.click("play")
        assert [seat["bot"] for seat in visitor.player.await_turn()["seats"]][1:] == [
            "searcher"
        ] * 5
        visitor.player.play_out()
        expect(visitor.region("result")).to_be_visible()
        assert metrics(site)["covered_moves_total"] == 0
        page.close()
