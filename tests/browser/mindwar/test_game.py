"""A whole game of Mind War, as friends play it."""

import pytest
from playwright.sync_api import expect

from mindtable import mindwar
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import click_move
from tests.browser.shell.steps import make_table
from tests.support.serving import bot_move, wait_for


def choose(view, clicked):
    """A sound move; but a kind of declaration that this person has not yet tried comes first."""
    legal, seat = view["legal"], view["seat"]
    if "ask" in clicked and legal["sneak"] and "sneak" not in clicked:
        house, targets = legal["sneak"]["houses"][0], legal["sneak"]["targets"]
        holders = {card: targets[n % len(targets)] for n, card in enumerate(HOUSE_CARDS[house])}
        return {"type": "sneak", "seat": seat, "house": house, "holders": holders}
    if "ask" in clicked and legal["claim"] and "claim" not in clicked:
        return {"type": "claim", "seat": seat, "house": legal["claim"]["houses"][-1]}
    return bot_move(view)


@pytest.mark.quick
def test_two_people_and_four_bots_play_a_whole_game(visit, seeded, rig):
    rig(mindwar.deal(6, seed=111))  # a short game, in which both people make each kind of move
    host = visit(dark=True)
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    expect(host.region("mind-war")).to_be_visible()
    host.check("home")
    make_table(host, "mind-war", "Host")

    guest = visit(host.field("link").input_value(), phone=True)
    guest.field("name").fill("Guest")
    guest.check("join")
    guest.submit("name")
    guest.click("sit-3")
    expect(host.page.locator(".group.dusk .place").nth(1)).to_contain_text("Guest")
    host.click("place-1")
    host.radio("bot", "novice").click()
    host.click("done")
    host.radio("memory", "assisted").click()
    expect(guest.page.get_by_text("Memory: Assisted")).to_be_visible()
    host.check("lobby")
    guest.check("lobby")
    host.click("deal")

    people = {0: host, 3: guest}
    seats = {seat: visitor.player for seat, visitor in people.items()}
    clicked = {seat: set() for seat in people}

    def a_person_is_due():
        view = seats[0].look()["view"]
        return view if view and view["turn"] in (*people, None) else None

    while (turn := wait_for(a_person_is_due)["turn"]) is not None:
        table = seats[turn].look()
        move = choose(table["view"], clicked[turn])
        click_move(people[turn], move, table)
        clicked[turn].add(move["type"])
        if turn == 3 and table["seq"] > 15 and "notes" not in guest.checked:
            guest.page.reload()
            for aid in ("notes", "log"):
                guest.click(aid)
                guest.check(aid)
                guest.click("close")
            host.check("middle")
            guest.check("middle")

    for kinds in clicked.values():
        assert kinds >= {"ask", "claim", "sneak"}
    winner = seats[0].look()["view"]["winner"]
    for seat, visitor in people.items():
        won = "Your team wins!" if winner == mindwar.team_of(seat) else f"{winner.title()} wins"
        result = visitor.region("result")
        expect(result.get_by_role("heading", level=2)).to_have_text(
            "A draw" if winner == "draw" else won
        )
        visitor.check("end")
    host.click("other-ways")
    with host.page.expect_download() as download:
        host.link("/record").click()
    record = mindwar.load(download.value.path())
    assert (record.names[0], record.names[3]) == ("Host", "Guest")
    assert mindwar.replay(record).winner == winner
