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
    expect(page.get_by_text("mine.toml")).to_be_visible()
    visitor.click("save")
    expect(page.locator(".sheet .caution")).to_contain_text('Being "城"')
    visitor.check("printing-refused")

    upload(visitor, renamed("Крепость"))
    expect(page.locator(".sheet .caution")).to_have_count(0)
    visitor.radio("print-backs", False).check()
    saved = download(visitor)
    pages = read(saved.path().read_bytes())
    assert re.fullmatch(r"mind-game-mine-\w+\.pdf", saved.suggested_filename)
    assert [page.size for page in pages] == [(215.9, 279.4)] * 14
    assert "Крепость" in pages[4].text
    visitor.check("printing-done")
    upload(visitor, renamed("Keep"))
    expect(page.locator("#print-report a")).to_have_count(0)  # the file has been read
    assert download(visitor).suggested_filename != saved.suggested_filename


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
