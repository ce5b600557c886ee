"""Downloading a deck."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.pdfs import read, renamed


def download(visitor):
    with visitor.page.expect_download(timeout=60_000) as started:
        visitor.click("save")
    return started.value


def upload(visitor, text):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.click("upload")
    chooser.value.set_files({"name": "mine.toml", "mimeType": "", "buffer": text.encode()})


def test_a_designer_mends_a_set_and_prints_it_from_a_phone(visit):
    visitor = visit("/rules/mind-game", phone=True)
    visitor.tolerated.append("422")
    page = visitor.page
    expect(visitor.button("print")).to_be_visible()
    visitor.check("rules-with-printing")
    visitor.click("print")
    visitor.check("printing")
    upload(visitor, renamed("城"))
    expect(visitor.link("workshop/mind-game?set=")).to_be_visible()
    visitor.click("save")
    expect(page.locator("#print-report")).to_contain_text('Being "城"')
    visitor.check("printing-refused")

    upload(visitor, renamed("Крепость").replace("id = 'fortress'", "picture = 'keep.png'"))
    expect(page.locator("#print-report .caution")).to_have_count(0)
    expect(page.get_by_text("Крепость prints with an emblem")).to_be_visible()
    visitor.radio("print-backs", False).check()
    saved = download(visitor)
    pages = read(saved.path().read_bytes())
    assert re.fullmatch(r"mind-game-mindtable-\w+\.pdf", saved.suggested_filename)
    assert [page.size for page in pages] == [(215.9, 279.4)] * 14
    assert "Крепость" in pages[4].text
    visitor.check("printing-done")
    visitor.field("card-set").select_option("classic")
    expect(page.locator("#print-report a")).to_have_count(0)


def test_a_guest_takes_the_hosts_set_to_tabletop_simulator(visit, site):
    host = site.create("mind-game")
    visitor = visit(f"/t/{host.table}", player=host.invite("Guest"), dark=True)
    expect(visitor.button("cards")).to_be_visible()
    expect(visitor.button("print")).to_have_count(0)
    host.post("settings", rules={"cards": renamed("Keep")}).raise_for_status()
    expect(visitor.button("print")).to_be_visible()
    visitor.check("lobby-with-printing")
    visitor.click("print")
    visitor.check("printing-a-tables-set")
    visitor.radio("print-tabletop", True).check()
    expect(visitor.button("save")).to_have_text("Download the ZIP")
    with ZipFile(download(visitor).path()) as archive:
        assert "faces-2.jpg" in archive.namelist()
        assert "Keep" in read(archive.read("rules.pdf"))[1].text


def test_mind_war_takes_no_set_and_literature_offers_no_deck(visit):
    visitor = visit("/rules/mind-war")
    visitor.click("print")
    expect(visitor.button("save")).to_have_text("Download the PDF")
    expect(visitor.button("upload")).to_have_count(0)
    visitor.go("/rules/literature")
    expect(visitor.page.get_by_role("heading", name="How to play Literature")).to_be_visible()
    expect(visitor.button("print")).to_have_count(0)
