"""Mind War and Literature moves, made by clicking."""

import msgspec
from playwright.sync_api import expect

from mindtable.mindwar.engine.cards import house_name


def wait_for_seq(visitor, seq):
    """Until the screen shows the table after that many moves."""
    expect(visitor.page.locator(f".war[data-seq='{seq}']")).to_be_visible()


def name_holders(visitor, move, names):
    for card, seat in move["holders"].items():
        holder = "You" if seat == move["seat"] else names[seat]
        visitor.page.locator(f"input[name='{card}'][aria-label^='{holder} hold']").check()


def click_move(visitor, move, table, wait=True):
    page = visitor.page
    names = [seat["name"] for seat in table["seats"]]
    wait_for_seq(visitor, table["seq"])
    if move["type"] == "lead":
        visitor.check("lead")
        visitor.click("Me" if move["target"] == move["seat"] else names[move["target"]])
    elif move["type"] == "ask":
        visitor.check("turn")
        page.locator(f"#slot-{move['card']}").click()
        page.locator(".targets").get_by_role("button", name=names[move["target"]]).click()
        visitor.check("ask")
        visitor.click(f"Ask {names[move['target']]}")
    elif move["type"] == "claim" and move.get("holders"):
        visitor.click("Claim a half-suit")
        visitor.check("claim-half-suit")
        visitor.click(house_name(move["house"]), exact=False)
        name_holders(visitor, move, names)
        visitor.check("claim-holders")
        visitor.click(f"We claim {house_name(move['house'])}")
        if not wait:
            return
        page.wait_for_selector(f".war:not([data-seq='{table['seq']}'])")
        if page.get_by_role("columnheader", name="Named").count():
            visitor.click("Continue")
    elif move["type"] == "claim":
        visitor.click("Claim a House")
        visitor.check("claim-house")
        visitor.click(move["house"].title(), exact=False)
        visitor.check("claim")
        visitor.click(f"We claim {move['house'].title()}")
    else:
        visitor.click("Sneak Attack")
        visitor.click(move["house"].title(), exact=False)
        name_holders(visitor, move, names)
        visitor.check("sneak")
        visitor.click(f"Attack {move['house'].title()}")
        if not wait:
            return
        expect(page.get_by_role("columnheader", name="Named")).to_be_visible()
        visitor.check("sneak-result")
        visitor.click("Continue")
    if wait:
        page.wait_for_selector(f".war:not([data-seq='{table['seq']}'])")


def play(people, *moves):
    """Make moves over HTTP."""
    for move in moves:
        seq = people[move.seat].look()["seq"]
        people[move.seat].post("moves", seq=seq, move=msgspec.to_builtins(move)).raise_for_status()
