"""What each release's pages kept in a browser is still honoured.

`tests/releases/capture_browser.py` makes the choices that these tests look for.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import REFUSED, enter, sees
from tests.releases.test_releases import RELEASES, having, people_of, read, restore
from tests.support.serving import BLANK_PAGE, threaded_server

CHECKED_BELOW = {"draft", "name", "past", "seat", "solo", "sound", "tutorial"}
CHECKED_BELOW |= {"club", "former", "hurry", "more", "notify", "player", "puzzles", "run"}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def old_site(release, tmp_path):
    with threaded_server(restore(release, tmp_path / "db"), bot_delay=600) as site:
        yield site


@pytest.fixture
def returning(release, old_site, visit):
    """That release's browser, about to visit a server with that release's database."""
    kept = read(release, "browser")
    assert {key.split(":")[1] for store in kept.values() for key in store} <= CHECKED_BELOW
    assert not kept["sessionStorage"]
    visitor = visit("", at=old_site, phone=True, stored=kept["localStorage"])
    yield visitor
    visitor.page.close()


def secrets_in(storage):
    """The player's key, and each seat's token."""
    kept = {key.split(":", 1)[1]: json.loads(value) for key, value in storage.items()}
    tokens = {it["token"] for key, it in kept.items() if key.startswith("seat:")}
    return tokens | ({kept["player"]["key"]} if "player" in kept else set())


def storage_of(visitor):
    return visitor.page.evaluate("({ ...localStorage })")


def assert_is_exchanged(visitor, release):
    page, then = visitor.page, read(release, "browser")["localStorage"]
    sees(visitor, "Playing as Zoë")
    for table in read(release, "tables").values():
        if f"mindtable:seat:{(found := table['snapshot'])['table']}" in then:
            assert visitor.device.at(found["table"]).look(glance=1)["seat"] == found["seat"]
    secrets = secrets_in(then) | {*json.loads(then.get("mindtable:former", "[]"))}
    readable = json.dumps(storage_of(visitor)) + page.evaluate("document.cookie")
    assert [it for it in (*secrets, "mindtable-") if it in readable] == []


def test_seats_choices_drafts_and_progress_are_honoured(returning, release):
    page = returning.page
    tables = {name: it["snapshot"]["table"] for name, it in read(release, "tables").items()}

    returning.go("/")
    assert_is_exchanged(returning, release)
    offer = returning.region("mind-war")
    level = "expert" if release.name == "77c5721" else "master"
    expect(offer).to_contain_text(f"8 players, {level} partners, novice opponents, classic memory")
    returning.click("all")
    rows = returning.within_reach.get_by_role("link")
    expect(rows.filter(has_text=re.compile("with bots.?Your turn"))).to_have_count(3)
    expect(page.locator(f".sheet [href$='{tables['mind-war-lobby']}']")).to_contain_text("lobby")
    returning.click("close", "games")
    for past in ("mind-game-saved.json", "Literature"):
        expect(returning.link("/replay/").filter(has_text=past).first).to_be_visible()
    returning.go("/")
    offer.get_by_test_id("host").click()
    expect(returning.field("name")).to_have_value("Zoë")
    returning.click("close")

    returning.link("/learn/mind-war").click()
    expect(returning.region("coach")).to_contain_text("4 of")
    expect(page.get_by_text("Ask whom for the Gold Wizard?")).to_be_visible()

    returning.go(f"/t/{tables['mind-war-playing']}")
    expect(page.locator(".targets .person").first).to_be_enabled()
    expect(returning.button("sound")).to_have_attribute("aria-pressed", "false")

    returning.go(f"/t/{tables['literature-playing']}")
    expect(page.get_by_role("dialog").get_by_role("radio", checked=True)).to_have_count(6)

    returning.go(f"/t/{tables['mind-game-playing']}")
    expect(returning.region("move")).to_have_attribute("data-stage", "choose")

    returning.go(f"/replay/{tables['literature-finished']}")
    expect(returning.field("eyes")).to_have_value("0")


@having("players.json")
def test_the_player_their_club_and_their_habits_are_honoured(returning, release):
    page, kept = returning.page, read(release, "browser")["localStorage"]
    tables = {name: it["snapshot"]["table"] for name, it in read(release, "tables").items()}

    returning.go("/")
    returning.click("games")
    expect(returning.link("/c/")).to_have_text("Tuesdays")
    expect(page.get_by_text("Lost: Mind War").first).to_be_visible()
    expect(page.get_by_text("3 of 4")).to_be_visible()
    sees(returning, "0 of 1")
    assert returning.device.read("me")["player"] == read(release, "players")["zoe"]["player"]

    returning.go(f"/t/{read(release, 'cases')['club-second-season']['table']}")
    returning.click("other-ways")
    expect(returning.link("/c/")).to_have_text("Tuesdays")

    returning.go(f"/t/{tables['mind-war-lobby']}")
    expect(returning.button("more")).to_have_attribute("aria-expanded", "true")

    returning.go(f"/t/{tables['literature-playing']}")
    returning.click("close")
    returning.click("menu")
    expect(returning.radio("hurry", True)).to_be_checked()

    # No page shows these until there is a longer run, or a permission.
    for key in ("mindtable:run:literature", "mindtable:notify"):
        assert page.evaluate("key => localStorage[key]", key) == kept[key]


def test_a_server_with_another_database_takes_nothing_away(release, tmp_path, visit):
    then = read(release, "browser")["localStorage"]
    with threaded_server(tmp_path / "another", bot_delay=600) as another:
        phone = visit("", at=another, phone=True, stored=then)
        phone.tolerated.append(REFUSED)
        phone.go("/")
        if "mindtable:player" in then:
            phone.click("new-player")
        sees(phone, "Playing as Zoë")
        phone.button("play-now").click()
        expect(phone.button("menu")).to_be_visible()
        assert secrets_in(storage_of(phone)) == secrets_in(then)
        phone.go(BLANK_PAGE)
    with threaded_server(restore(release, tmp_path / "db"), 600, another.port) as phone.site:
        phone.go("/")
        assert_is_exchanged(phone, release)
        phone.page.close()


@having("players.json")
def test_a_browser_whose_phrase_was_replaced_is_signed_out(returning, release, old_site):
    phrase = people_of(release, old_site)["zoe"].post("me/key").json()["key"]
    table = read(release, "tables")["mind-war-playing"]["snapshot"]["table"]
    returning.tolerated.append(REFUSED)
    returning.go(f"/t/{table}")
    sees(returning, "This device is signed out")
    returning.click("new-player")
    sees(returning, "You are watching")
    expect(returning.page.locator(".held")).to_have_count(0)

    returning.go("/me/games")
    enter(returning, phrase)
    returning.click("yes")
    sees(returning, "Lost: Mind War")
    returning.go("/")
    assert_is_exchanged(returning, release)
