"""A run of wins or losses brings an offer of the next level."""

import json

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Claim, Lead
from tests.browser.mindwar.moves import play
from tests.mindwar.positions import dealt


@pytest.mark.parametrize(("run", "offer"), [(2, "Keen"), (-2, "Novice"), (1, None)])
def test_the_third_result_in_a_row_brings_the_next_step(still, rig, visit, run, offer):
    rig(dealt("gold silver", "", "copper iron", ""))
    host = still.create("mind-war", 4)
    host.post("start", bots=["regular", "casual"] * 2)
    play([host], Lead(0, 0))
    if run < 0:
        host.post("concede").raise_for_status()
    else:
        for house in ("copper", "iron", "gold"):
            play([host], Claim(0, house))
        play([host], Claim(0, "silver"))
    stored = {"mindtable:run:mind-war": json.dumps({"level": "casual", "run": run, "tables": []})}
    visitor = visit(f"/t/{host.table}", at=still, player=host, phone=True, stored=stored)
    page = visitor.page
    for _ in range(2):  # the same game counts once
        expect(visitor.button("rematch")).to_be_visible()
        expect(page.locator(".next-step")).to_have_count(1 if offer else 0)
        page.reload()
    if offer:
        expect(page.locator(".next-step")).to_contain_text("3 wins" if run > 0 else "3 losses")
        visitor.check(f"next-step-{offer}")
        expect(visitor.button("next-step")).to_have_text(f"Play {offer}")
        visitor.click("next-step")
        page.wait_for_url(lambda url: host.table not in url)
        levels = [seat["bot"] for seat in visitor.player.look()["seats"]]
        assert levels == [None, offer.lower(), "regular", offer.lower()]
