"""Mind War and Literature moves, made by clicking."""

import msgspec
from playwright.sync_api import expect

from mindtable.mindwar.engine.cards import HOUSE_OF


def wait_for_seq(visitor, seq):
    """Until the screen shows the table after that many moves."""
    shown = f".war[data-seq='{seq}']:not([data-playing])"
    expect(visitor.page.locator(shown)).to_be_visible()


def choose_card(visitor, card):
    """The first two taps of an ask. After a hit, its House is open already."""
    house = visitor.page.locator(f"#hand-{HOUSE_OF[card]}")
    if house.get_attribute("aria-pressed") != "true":
        house.click()
    visitor.check("wanted")
    visitor.page.locator(f"#slot-{card}").click()


def name_holders(visitor, move):
    for card, seat in move["holders"].items():
        visitor.radio(card, seat).check()


def click_move(visitor, move, table, wait=True):
    page = visitor.page
    wait_for_seq(visitor, table["seq"])
    if move["type"] != "ask" and page.locator(".wanted").count():
        visitor.click("cancel")
    if move["type"] == "lead":
        visitor.check("lead")
        visitor.click(f"seat-{move['target']}")
    elif move["type"] == "ask":
        visitor.check("turn")
        choose_card(visitor, move["card"])
        visitor.check("ask")
        visitor.click(f"seat-{move['target']}")
    elif move["type"] == "claim" and move.get("holders"):
        visitor.click("claim")
        visitor.check("claim-half-suit")
        visitor.click(move["house"])
        name_holders(visitor, move)
        visitor.check("claim-holders")
        visitor.click("confirm")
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
    if wait:
        page.wait_for_selector(f".war:not([data-seq='{table['seq']}'])")


def play(people, *moves):
    """Make moves over HTTP."""
    for move in moves:
        seq = people[move.seat].look()["seq"]
        people[move.seat].post("moves", seq=seq, move=msgspec.to_builtins(move)).raise_for_status()
