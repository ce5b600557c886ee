"""Mind War and Literature moves, made by clicking."""

import msgspec
from playwright.sync_api import expect


def wait_for_seq(visitor, seq):
    """Until the screen shows the table after that many moves."""
    expect(visitor.page.locator(f".war[data-seq='{seq}']")).to_be_visible()


def name_holders(visitor, move):
    for card, seat in move["holders"].items():
        visitor.radio(card, seat).check()


def click_move(visitor, move, table, wait=True):
    page = visitor.page
    wait_for_seq(visitor, table["seq"])
    if move["type"] == "lead":
        visitor.check("lead")
        visitor.click(f"seat-{move['target']}")
    elif move["type"] == "ask":
        visitor.check("turn")
        page.locator(f"#slot-{move['card']}").click()
        visitor.click(f"seat-{move['target']}")
        visitor.check("ask")
        visitor.click("ask")
    elif move["type"] == "claim" and move.get("holders"):
        visitor.click("claim")
        visitor.check("claim-half-suit")
        visitor.click(move["house"])
        name_holders(visitor, move)
        visitor.check("claim-holders")
        visitor.click("confirm")
        if not wait:
            return
        page.wait_for_selector(f".war:not([data-seq='{table['seq']}'])")
        if page.get_by_test_id("reveal").count():
            visitor.click("continue")
    elif move["type"] == "claim":
        visitor.click("claim")
        visitor.check("claim-house")
        visitor.click(move["house"])
        visitor.check("claim")
        visitor.click("confirm")
    else:
        visitor.click("sneak", move["house"])
        name_holders(visitor, move)
        visitor.check("sneak")
        visitor.click("confirm")
        if not wait:
            return
        expect(page.get_by_test_id("reveal")).to_be_visible()
        visitor.check("sneak-result")
        visitor.click("continue")
    if wait:
        page.wait_for_selector(f".war:not([data-seq='{table['seq']}'])")


def play(people, *moves):
    """Make moves over HTTP."""
    for move in moves:
        seq = people[move.seat].look()["seq"]
        people[move.seat].post("moves", seq=seq, move=msgspec.to_builtins(move)).raise_for_status()
