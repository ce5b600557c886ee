"""Mind War moves, made by clicking."""

import msgspec
from playwright.sync_api import expect


def wait_for_seq(visitor, seq):
    """Until the screen shows the table after that many moves."""
    expect(visitor.page.locator(f".war[data-seq='{seq}']")).to_be_visible()


def click_move(visitor, move, table):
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
    elif move["type"] == "claim":
        visitor.click("Claim a House")
        visitor.check("claim-house")
        visitor.click(move["house"].title(), exact=False)
        visitor.check("claim")
        visitor.click(f"We claim {move['house'].title()}")
    else:
        visitor.click("Sneak Attack")
        visitor.click(move["house"].title(), exact=False)
        for card, seat in move["holders"].items():
            page.locator(f"input[name={card}][aria-label^='{names[seat]} holds']").check()
        visitor.check("sneak")
        visitor.click(f"Attack {move['house'].title()}")
        expect(page.get_by_role("columnheader", name="Named")).to_be_visible()
        visitor.check("sneak-result")
        visitor.click("Continue")
    page.wait_for_selector(f".war:not([data-seq='{table['seq']}'])")


def play(people, *moves):
    """Make moves over HTTP."""
    for move in moves:
        seq = people[move.seat].look()["seq"]
        people[move.seat].post("moves", seq=seq, move=msgspec.to_builtins(move)).raise_for_status()
