"""How long card sets and pictures are kept, and all that must cover them."""

import json
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import delete, insert, update

from mindtable.server import limits
from mindtable.server.config import Rates
from mindtable.server.live import upkeep
from mindtable.server.storage import card_sets, pictures, retiring, schema
from tests.support.designing import OWL, Designer, is_kept, new_photo, picture, send
from tests.support.helpers import run_cli
from tests.support.players import Browser
from tests.support.serving import problem, threaded_server

ODD = ["\0", "\ud83d", 10**400, -1e999, True, {"do": {"\0": [None]}}, [[], "x"]]


@pytest.fixture
def designer(still):
    return Designer.new(Browser.new(still, "Ada"))


def transact(site, work):
    return site.run(site.app.state.registry.store.transact(work))


def a_day_passes(site):
    earlier = schema.pictures.c.used_at - limits.LOOSE_PICTURE_SECONDS
    transact(site, lambda c: c.execute(update(schema.pictures).values(used_at=earlier)))
    sweep(site)


def sweep(site):
    site.run(upkeep.delete_loose_pictures(site.app.state.registry))


def test_a_picture_lasts_while_a_set_or_a_table_has_it_and_a_day_more(still, designer):
    ada, unused = designer.browser, new_photo(designer.browser, "grey")
    dealt = designer.illustrate("red")
    host = ada.sit("tables", game="mind-game", players=2)
    host.post("settings", rules={"cards": designer.cards}).raise_for_status()
    host.post("start").raise_for_status()
    undone = designer.illustrate("blue")
    Designer.new(Browser.new(still, "Bo")).owl(photo=undone)  # which does not make it theirs
    a_day_passes(still)
    last = designer.illustrate("green")

    def kept():
        return [it for it in (unused, dealt, undone, last) if is_kept(still, it)]

    sweep(still)
    assert kept() == [dealt, undone, last]
    a_day_passes(still)
    assert kept() == [dealt, last]
    designer.post("delete")
    a_day_passes(still)
    assert kept() == [dealt]
    transact(still, lambda c: c.execute(delete(schema.tables).filter_by(id=host.table)))
    sweep(still)
    assert kept() == []


def test_pictures_on_no_card_make_way_for_newer_ones(still, designer, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_LOOSE_PICTURES", 1)
    photos = [designer.illustrate(), *(new_photo(designer.browser, it) for it in ("blue", "grey"))]
    assert [is_kept(still, it) for it in photos] == [True, False, True]


def test_a_download_has_everything_and_deletion_leaves_nothing(still, designer):
    ada, link = designer.browser, designer.share()
    photos = designer.illustrate(), new_photo(ada, "blue")
    test = insert(schema.playtests).values(set_id=designer.id, revision=1, state=["a test"])
    transact(still, lambda connection: connection.execute(test))
    mine = ada.read("me/export")
    assert [(it["draft"], it["play_tests"]) for it in mine["sets"]] == [
        (designer.look()["draft"], ["a test"])
    ]
    served = {it: still.http.get(f"/pictures/{it}.jpg").content for it in photos}
    assert {it: b64decode(url.partition(",")[2]) for it, url in mine["pictures"].items()} == served

    bo = Browser.new(still, "Bo")
    host = bo.sit("tables", game="mind-game", players=2, rules={"cards": designer.cards})
    ada.post("me/delete").raise_for_status()
    assert not any(is_kept(still, it) for it in photos)
    assert problem(still.http.get(f"/api/shared/{link}")) == (404, "no_set")
    assert host.post("start").is_success


def test_a_merge_keeps_the_sets_of_both_even_past_the_limit(still, designer, monkeypatch):
    monkeypatch.setattr(card_sets, "MAX_SETS", 1)
    guest = Designer.new(Browser.new(still, "Bo"))
    photo, link, code = guest.illustrate(), guest.share(), designer.browser.code()
    assert guest.browser.join(code, None).json()["guest"]["sets"] == 1
    guest.browser.join(code, "merge").raise_for_status()
    assert {it["id"] for it in designer.browser.read("me/sets")} == {designer.id, guest.id}
    assert guest.owl(cost=2)["link"] == link
    a_day_passes(still)
    assert is_kept(still, photo)


def test_sets_go_only_with_a_player_who_has_stopped_coming(still, designer):
    gone = Designer.new(Browser.new(still, "Bo"))
    photo, link = gone.illustrate(), gone.share()
    both = designer.browser.id, gone.browser.id
    for table, whose in ((schema.players, "id"), (schema.devices, "player")):
        long_ago = update(table).where(table.c[whose].in_(both)).values(seen_at=1)
        transact(still, lambda connection, long_ago=long_ago: connection.execute(long_ago))
    designer.browser.read("me")
    assert transact(still, lambda connection: retiring.delete_unseen(connection, 2, 50)) == 1
    assert (is_kept(still, photo), still.http.get(f"/api/shared/{link}").status_code) == (
        False,
        404,
    )
    assert designer.cards


def test_a_private_site_shows_its_links_and_keeps_to_its_limits(tmp_path, monkeypatch):
    for name in ("GUESSES_AN_HOUR", "SETS_AN_HOUR", "PICTURES_AN_HOUR"):
        monkeypatch.setattr(limits, name, 2)
    config = {"password": "open sesame", "workshop_bytes": limits.MAX_DRAFT_BYTES + 50_000}
    with threaded_server(tmp_path / "db", rates=Rates(tables_an_hour=9), **config) as site:
        ada, wish = Browser.new(site, "Ada"), {"game": "mind-game", "cards": "classic"}
        for route in ("sets", "sets/upload", "sets/x/edits", "sets/x/test", "pictures"):
            assert problem(ada.post(route, **wish)) == (401, "no_password")
        site.http.auth = ("", "open sesame")
        designer = Designer.new(ada)
        assert problem(ada.post("sets", **wish)) == (409, "workshop_full")
        assert problem(ada.post("sets", **wish)) == (429, "too_many_sets")
        photo, link = designer.illustrate(), designer.share()
        assert problem(send(ada, "pictures", picture(grain=40))) == (409, "workshop_full")
        assert problem(send(ada, "pictures", picture())) == (429, "too_many_pictures")
        site.http.auth = None
        assert is_kept(site, photo)
        tried = [site.http.get(f"/api/shared/{it}") for it in (link, "a", "%00", link)]
        assert [it.status_code for it in tried] == [200, 404, 404, 429]


def keep_oddities(designer):
    """Every key that a card has, and one that it has not, with values that none takes."""
    keys = [
        *OWL,
        "copies",
        "value",
        "target",
        "when",
        "emblem",
        "wording",
        "photo",
        "picture",
        "\0",
    ]
    for value in ODD:
        edits = [{"card": key, "whole": OWL | {key: value}, "fields": {key: value}} for key in keys]
        body = json.dumps({"edits": [{"name": "\0\udc00"}, *edits]}).encode()
        kept = send(designer.browser, f"sets/{designer.id}/edits", body).raise_for_status().json()
        assert (kept["draft"]["name"], kept["check"]["cards"]) == ("\0\ufffd", None)
    assert designer.look() == kept
    assert designer.browser.read("me/sets")[0]["name"] == "\0\ufffd"


def test_any_json_can_be_kept_as_a_card(designer):
    keep_oddities(designer)


@pytest.mark.slow
def test_servers_share_sets_and_a_backup_has_them(new_database):
    shared, file, restored = map(new_database, ("postgresql", "sqlite", "postgresql"))
    with threaded_server(shared) as one, threaded_server(shared) as two:
        here = Designer.new(Browser.new(one, "Ada"))
        there = Designer(Browser(two), here.id)
        there.browser.cookies = dict(here.browser.cookies)
        photo, link = here.illustrate(), there.share()

        def type_in(designer, card):
            for number in range(8):
                designer.edit({"card": f"{card}{number}", "whole": OWL})

        with ThreadPoolExecutor() as pool:
            list(pool.map(type_in, (here, there), ("here", "there")))
        assert sum("here" in it["id"] for it in there.look()["draft"]["cards"]) == 16
        keep_oddities(here)
        a_day_passes(two)
        kept, data = here.look(), two.http.get(f"/pictures/{photo}.jpg").raise_for_status().content
        for source, target in ((shared, file), (file, restored)):
            assert run_cli("backup", target, "--database", source).exit_code == 0
        there.browser.post("me/delete").raise_for_status()
        assert (is_kept(one, photo), one.http.get(f"/api/shared/{link}").is_success) == (False,) * 2
    with threaded_server(restored) as here.browser.site:
        assert here.look() == kept
        assert here.browser.site.http.get(f"/pictures/{photo}.jpg").content == data
