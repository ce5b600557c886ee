"""Keeping, editing, sharing and playing card sets."""

import json
from base64 import b64encode

import pytest

from mindtable.server import limits
from mindtable.server.storage import card_sets, pictures
from tests.support.designing import OWL, Designer, is_kept, new_photo, send
from tests.support.pdfs import small_set
from tests.support.players import Browser, follow
from tests.support.serving import notices, problem


@pytest.fixture
def ada(still):
    return Browser.new(still, "Ada")


@pytest.fixture
def designer(ada):
    return Designer.new(ada, name="Birds")


def test_edits_apply_to_the_set_as_it_is_now_and_may_be_repeated(designer):
    first = designer.edit({"card": "owl", "whole": OWL | {"flavour": "Hoo"}, "place": 1})
    assert first["draft"]["cards"][1]["id"] == "owl"
    assert first["check"]["faces"]["owl"]["text"]
    designer.owl(cost=2)  # another tab
    edits = {"name": "Owls"}, {"card": "owl", "fields": {"flavour": None, "id": "x"}, "whole": OWL}
    now = designer.edit(*edits)
    assert designer.edit(*edits) == now == designer.look()
    assert (designer.card(), now["revision"]) == (OWL | {"cost": 2, "id": "owl"}, 4)
    (listed,) = designer.browser.read("me/sets")
    assert (listed["name"], listed["cards"]) == ("Owls", len(now["draft"]["cards"]))
    designer.edit({"card": "owl", "whole": None}, {"card": "owl", "fields": {"cost": 3}})
    assert designer.card() is None


def test_a_faulty_set_is_kept_but_has_no_file(designer):
    check = designer.owl(cost=9)["check"]
    assert (check["cards"], [it["field"] for it in check["faults"]]) == (None, ["cost"])
    assert designer.card()["cost"] == 9
    assert '"cost"' in designer.file("csv").json()["detail"]


def test_an_edit_past_a_limit_changes_nothing(designer):
    before, nested = designer.look(), json.loads("[" * 20 + "]" * 20)
    many = [{"card": str(number), "whole": OWL} for number in range(limits.MAX_KINDS)]
    for edits, status, cause in (
        (many, 409, "150 kinds"),
        ([{"card": "owl", "whole": {"name": "é" * 140_000}}], 409, "256 KiB"),
        ([{"card": "owl", "whole": {"effect": nested}}], 422, "nested too deeply"),
        ([{"card": "o" * 41, "whole": OWL}], 422, "card"),
        ([{"name": "x"}] * limits.MAX_EDITS, 422, "edits"),
    ):
        reply = designer.post("edits", edits=[{"name": "Lost"}, *edits])
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True)
    assert designer.look() == before


def test_the_wordiest_set_can_be_kept_and_dealt(designer):
    words = {"wording": "я" * 300, "flavour": "я" * 100, "photo": "a" * 32}
    step = {"do": "take", "from": "memory", "see": "all", "up_to": 3, "may": True}
    room = limits.MAX_KINDS - len(designer.look()["draft"]["cards"])
    cards = [OWL | words | {"name": f"{n:я<40}", "effect": [step] * 4} for n in range(room)]
    check = designer.edit(*({"card": f"c{n}", "whole": it} for n, it in enumerate(cards)))["check"]
    wish = {"game": "mind-game", "players": 2, "name": "Ada", "rules": {"cards": check["cards"]}}
    escaped = json.dumps(wish).encode()
    assert len(escaped) > limits.MAX_BODY_BYTES
    assert send(designer.browser, "tables", escaped).is_success


def test_a_set_is_its_owners_alone_and_a_link_only_shows_it(still, designer):
    bo, link = Browser.new(still, "Bo"), designer.share()
    for stranger in (Designer(bo, designer.id), Designer(bo, link), Designer(bo, "%00")):
        replies = [bo.get(f"sets/{stranger.id}"), stranger.file("csv"), stranger.post("delete")]
        replies += stranger.post("edits", edits=[]), stranger.post("share", shared=False)
        assert {problem(it) for it in replies} == {(404, "no_set")}
    designer.owl()
    shown = still.http.get(f"/api/shared/{link}")
    assert (shown.json()["check"]["cards"], designer.share()) == (designer.cards, link)
    assert [it for it in (designer.id, designer.browser.id, "Ada") if it in shown.text] == []
    designer.post("share", shared=False)
    assert designer.share() != link
    assert problem(still.http.get(f"/api/shared/{link}")) == (404, "no_set")


def test_a_repeated_request_makes_one_set_even_at_the_limit(ada, monkeypatch):
    monkeypatch.setattr(card_sets, "MAX_SETS", 2)
    key, file = {"Idempotency-Key": "1"}, small_set().encode()
    for _ in range(2):
        ada.post("sets", key, game="mind-game", cards="classic").raise_for_status()
        send(ada, "sets/upload", file, key, game="mind-game").raise_for_status()
    sets = ada.read("me/sets")
    assert len(sets) == 2
    assert problem(ada.post("sets", game="mind-game", cards="classic")) == (409, "full")
    Designer(ada, sets[0]["id"]).post("delete")
    assert Designer.new(ada)


def test_an_upload_with_faults_keeps_nothing(ada):
    sheet = "kind,name,cost\nset,,\nattack,Mały Wąż,9\n".encode("cp1250")
    asked = send(ada, "sets/upload", sheet, game="mind-game").json()
    assert (asked["set"], bool(asked["readings"])) == (None, True)
    told = send(ada, "sets/upload", sheet, game="mind-game", encoding="cp1250").json()
    assert "Mały Wąż" in told["faults"][0]["message"]
    assert problem(send(ada, "sets/upload", sheet, game="mind-war")) == (422, "malformed")
    assert ada.read("me/sets") == []
    nameless = b"kind,name,extends\nset,,classic\n"
    made = send(ada, "sets/upload", nameless, game="mind-game", name="My file").json()
    assert made["set"]["draft"]["name"] == "My file"


def test_a_zip_comes_back_whole_and_is_taken_wherever_a_file_is(still, designer, monkeypatch):
    designer.edit({"name": 'Ptáci "1"\\'})
    designer.illustrate()
    file, bo = designer.file("zip"), Browser.new(still, "Bo")
    assert file.headers["content-disposition"] == "attachment; filename*=utf-8''Pt%C3%A1ci-1.zip"
    made = send(bo, "sets/upload", file.content, game="mind-game", name="Unused").json()
    copy = Designer(bo, made["set"]["id"])
    assert is_kept(still, copy.card()["photo"])
    assert copy.owl(photo=None)["check"] == designer.owl(photo=None)["check"]

    monkeypatch.setattr("mindtable.mindgame.cardsets.reading._from_file", None)  # only here
    cards = {"file": b64encode(file.content).decode()}
    host = bo.sit("tables", game="mind-game", players=2, rules={"Cards": cards})
    assert host.look()["rules"]["cards"] == designer.cards
    host.post("settings", rules={"cards": designer.owl(cost=2)["check"]["cards"], "round_limit": 9})
    designer.browser.sit(f"tables/{host.table}/join")
    host.post("settings", rules={"cards": cards}).raise_for_status()
    assert (host.look()["rules"]["round_limit"], len(notices(host))) == (9, 1)
    assert "changed the cards to “Ptáci" in notices(host)[0]
    assert "Owl" in bo.post("cards", game="mind-game", cards=cards).json()["files"]["csv"]


def test_a_copy_has_pictures_of_its_own_within_the_limit(still, designer, monkeypatch):
    photo, bo = designer.illustrate(), Browser.new(still, "Bo")
    assert Designer.new(designer.browser, designer.cards).card()["photo"] == photo
    copy = Designer.new(bo, designer.cards)
    monkeypatch.setattr(pictures, "MAX_PICTURES", 1)
    assert problem(bo.post("sets", game="mind-game", cards=designer.cards)) == (409, "full")
    assert problem(send(bo, "pictures", b"")) == (409, "full")
    cards = designer.cards
    designer.browser.post("me/delete").raise_for_status()
    assert (is_kept(still, photo), is_kept(still, copy.card()["photo"])) == (False, True)
    assert "photo" not in Designer.new(bo, cards).card()
    copy.owl(photo=None)
    assert new_photo(bo)


def test_a_set_that_is_only_for_paper_is_refused_at_a_table(designer):
    check = designer.owl(effect=None, wording="Hoot.")["check"]
    wish = {"game": "mind-game", "players": 2, "name": "Ada", "rules": {"cards": check["cards"]}}
    assert check["refusal"] in designer.browser.post("tables", **wish).json()["detail"]


def test_a_trial_is_never_rated_and_is_dealt_again_as_one(still, ada):
    host = ada.sit("tables", game="mind-game", players=3, rules={"cards": "classic"})
    assert problem(host.post("start", card="no-such-card")) == (422, "malformed")
    host.post("start", card="recall").raise_for_status()
    host.move()
    for step in ("undo", "rematch"):
        follow([host], step)
        table = host.look()
        assert (table["rated"], table["unrated"], table["view"]["turn"]) == (False, "trial", 0)
        assert ("recall" in table["view"]["hand"], ada.read("me")["tables"]) == (True, [])
        host.post("concede").raise_for_status()
    assert ({it["unrated"] for it in ada.games}, ada.read("me/form")) == ({"trial"}, {})
    follow([host], lobby=True)
    host.post("bots", seat=1, level=None)
    Browser.new(still, "Bo").sit(f"tables/{host.table}/join")
    assert problem(host.post("start", card="recall")) == (409, "not_alone")
    host.post("start").raise_for_status()
    assert host.look()["rated"]
    assert problem(still.create().post("start", card="recall")) == (422, "malformed")
