"""Replays and their reviews, mostly on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from mindtable.games import rulebook
from tests.support.helpers import cases, run_cli
from tests.support.operating import with_bots
from tests.support.records import played, review_of, upload

NAMES = ("Ada", "<img src=x>", "Zoë 🦉", "Bartholomew the Unready")
SLIPS = ("inaccuracy", "mistake", "blunder")


def at_move(page, move):
    expect(page.locator(".replay")).to_have_attribute("data-move", str(move))


def swipe(visitor, across):
    touch = visitor.context.new_cdp_session(visitor.page)
    for kind, x in (("touchStart", 180), ("touchMove", 180 + across), ("touchEnd", None)):
        points = [{"x": x, "y": 280}] if x else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def tap_along(track, share):
    box = track.bounding_box()
    track.tap(position={"x": share * box["width"], "y": box["height"] / 2})


def choose_file(visitor, path):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.click("upload")
    chooser.value.set_files(path)


@pytest.mark.parametrize("game", ["mind-war", "mind-game"])
def test_a_record_is_uploaded_and_its_review_stepped_through(visit, site, tmp_path, game):
    record = played(game, names=NAMES, length=60, level="random")
    (path := tmp_path / "friday.json").write_text(record.to_json(), encoding="utf-16")
    visitor = visit("/me/games", phone=True, dark=game == "mind-game")
    page = visitor.page
    progress = {"stage": "preparing"}
    page.route("**/review", lambda route: route.fulfill(json=progress))
    choose_file(visitor, path)
    expect(page.locator(".reviewing")).to_contain_text("The coach is preparing")
    progress.update(stage="working", done=12, total=60)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "12")
    page.unroute("**/review")
    review = review_of(site, upload(site, record))

    visitor.click("review")
    expect(page.locator(".accuracy tbody tr")).to_have_count(4)
    expect(page.locator(".accuracy")).to_contain_text(NAMES[1])
    dashes = [it.get_attribute("stroke-dasharray") for it in page.locator(".plot path").all()]
    assert len(set(dashes)) == len(review["chart"]["lines"])
    tap_along(page.locator(".plot .track"), 0.5)
    at_move(page, 30)
    visitor.check(f"replay-{game}-review")
    visitor.click("figures")
    expect(page.locator(".figures tr").last).to_contain_text("60")
    page.locator(".turning").first.tap()
    at_move(page, review["turning_points"][0]["number"])

    with visitor.addresses() as asked:
        visitor.click("first")
        visitor.button("on").tap()
        expect(page.locator(".verdict")).to_contain_text(review["moves"][0]["why"])
        swipe(visitor, 90)
        at_move(page, 0)
        swipe(visitor, -90)
        at_move(page, 1)
        tap_along(page.locator(".scrubber .track"), 0.25)
        at_move(page, 15)
    assert [url for url in asked if "/api/" in url] == []

    slips = [it for it in review["moves"] if it["verdict"] in SLIPS]
    slip = next((it for it in slips if it["number"] > 15), slips[0])
    visitor.click("mistake")
    at_move(page, slip["number"])
    expect(page.locator(".verdict")).to_contain_text(re.compile(slip["verdict"], re.IGNORECASE))
    expect(page.locator(".verdict")).to_contain_text(slip["why"])
    expect(page.locator(".why b")).to_have_text(slip["advice"])
    expect(page.locator(".option")).to_have_count(2)
    expect(page.locator(".tabletop")).to_have_attribute("data-seq", str(slip["number"] - 1))
    expect(page.locator(".verdict .grade")).to_have_css("position", "static")
    visitor.check(f"replay-{game}-mistake")
    visitor.click("on")
    expect(page.locator(".tabletop")).to_have_attribute("data-seq", str(slip["number"]))
    assert page.locator("img[src=x], .option").count() == 0

    visitor.go("/me/games")
    visitor.click("hide", "undo")
    page.reload()
    expect(visitor.link("/replay/")).to_contain_text("friday.json")


def test_a_link_points_at_a_move_and_a_seat_and_keys_step(visit, site):
    record = played("literature", 6, length=24)
    hands = rulebook("literature").replay(record, 20).hands
    visitor = visit(f"/replay/{upload(site, record)}?move=20&seat=3")
    page = visitor.page
    expect(page.get_by_role("heading", name="Literature")).to_be_visible()
    expect(page.locator(".held")).to_have_count(len(hands[3]))
    for card in hands[3]:
        expect(page.locator(f".held[data-card='{card}']")).to_be_visible()
    expect(page.locator(".plot")).to_be_visible(timeout=300_000)
    visitor.field("eyes").select_option("all")
    expect(page.locator(".open-hands .tile")).to_have_count(sum(map(len, hands)))
    visitor.check("replay-literature-open")
    box = page.locator(".scrubber .track").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] - 80)
    at_move(page, 12)
    page.mouse.up()
    page.get_by_role("slider").focus()
    for key, move in (("End", 24), ("ArrowLeft", 23), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        at_move(page, move)
    expect(page).to_have_url(re.compile(r"\?move=1&seat=all$"))
    visitor.click("menu")
    expect(visitor.field("link")).to_have_value(page.url)


def test_the_key_for_the_next_mistake_works_on_any_layout(visit, site):
    replay = upload(site, played("literature", 6, length=60, level="random"))
    first = next(it for it in review_of(site, replay)["moves"] if it["verdict"] in SLIPS)["number"]
    page = visit(f"/replay/{replay}").page
    expect(page.locator(".plot")).to_be_visible()
    keyboard = page.context.new_cdp_session(page)
    for layout, key, code, works in (
        ("QWERTY", "M", "KeyM", True),
        ("Russian", "ь", "KeyM", True),
        ("Russian, where it looks like M", "м", "KeyV", False),
        ("Greek", "μ", "KeyM", True),
        ("Hindi", "स", "KeyM", True),
        ("AZERTY", "m", "Semicolon", True),
        ("AZERTY, in QWERTY's place", ",", "KeyM", False),
        ("Dvorak for one hand", "m", "KeyU", True),
        ("Dvorak for one hand, in QWERTY's place", "w", "KeyM", False),
    ):
        page.keyboard.press("Home")
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        assert page.locator(".replay").get_attribute("data-move") == str(first * works), layout


@pytest.mark.parametrize("game", ["mind-war", "mind-game"])
def test_a_game_is_tried_from_a_move(visit, site, game):
    record = played(game, names=NAMES, length=22)
    seat = record.moves[20].seat
    visitor = visit(f"/replay/{upload(site, record)}?move=21&seat={seat}", phone=True)
    page = visitor.page
    at_move(page, 21)
    visitor.check(f"replay-{game}-seat")
    visitor.click("try")
    expect(visitor.radio("at", 20)).to_have_accessible_name("Before move 21")
    visitor.radio("at", 20).check()
    visitor.radio("bots", "novice").check()
    visitor.check("replay-try")
    visitor.click("play")
    table = visitor.player.look()
    assert (table["seat"], table["seq"]) == (seat, 20)
    assert table["view"]["hand"] == list(rulebook(game).replay(record, 20).view(seat).hand)
    assert {it["bot"] for it in table["seats"]} == {None, "novice"}
    expect(page).to_have_title(re.compile("Your turn"))


@pytest.mark.usefixtures("seeded")
def test_a_game_has_a_replay_once_it_is_over_and_is_listed_at_home(visit, site):
    host = with_bots(site)
    visitor = visit(f"/replay/{host.table}", phone=True, player=host)
    visitor.tolerated.append("409")
    page = visitor.page
    page.route("**/review", lambda route: route.fulfill(json={"stage": "waiting", "ahead": 2}))
    expect(page.get_by_role("heading", name="This game is not over")).to_be_visible()
    host.play_out()
    visitor.link("/t/").click()
    visitor.link("/replay/").click()
    expect(visitor.field("eyes")).to_have_value("0")
    expect(page.locator(".reviewing")).to_contain_text("2 games to review first")
    visitor.check("replay-waiting")
    visitor.go("/me/games")
    won = host.look()["seats"][0]["wins"]
    past = visitor.link("/replay/")
    expect(past).to_contain_text("Mind War against")
    expect(past).to_contain_text("Won" if won else re.compile("Lost|Drawn"))
    past.click()
    visitor.click("last")
    at_move(page, host.look()["seq"])

    # An older link has the table's id, which would lead whoever is sent it to the chat.
    visitor.go(f"/replay/{host.table}?move=2")
    at_move(page, 2)
    assert f"/replay/{host.look()['replay']}?" in page.url
    visitor.click("menu")
    expect(visitor.link("/record")).to_be_visible()
    shared = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert host.table not in page.url + shared + page.content()


def test_a_bad_file_gets_the_commands_message_on_the_page(visit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    visitor = visit("/me/games", phone=True)
    visitor.tolerated.append("422")
    caution = visitor.page.locator(".refusal")
    files = {
        "<i>cut.json": played().to_json()[:3000],
        "illegal.json": json.dumps(cases("illegal")[0]["record"]),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        choose_file(visitor, tmp_path / name)
        expect(caution).to_have_text(run_cli("replay", name).stderr.removeprefix("mindtable: "))
    visitor.check("bad-record")
    (tmp_path / "big.json").write_text(played().to_json().ljust((1 << 20) + 1))
    choose_file(visitor, tmp_path / "big.json")
    expect(caution).to_have_text("big.json: the file is too large: the limit is 1 MiB")


def test_through_one_seats_eyes_the_review_names_no_hidden_card_until_asked(visit, site):
    record = played("mind-game", names=NAMES, length=60, level="random")
    review = review_of(site, replay := upload(site, record))
    slip = next(it for it in review["moves"] if it["verdict"] in SLIPS)
    rival = next(
        it for it in review["moves"] if it["seat"] != slip["seat"] and it["verdict"] in SLIPS
    )
    visitor = visit(f"/replay/{replay}?move={rival['number']}&seat={slip['seat']}", phone=True)
    page = visitor.page
    expect(page.locator(".verdict")).to_contain_text("would name their cards")
    expect(page.locator(".option, .clue-chip")).to_have_count(0)
    visitor.click("report")
    expect(page.locator(".lesson").first).to_be_visible()
    assert (page.locator(".lesson").count() <= 3, page.locator(".plot").count()) == (True, 0)
    visitor.check("replay-lessons")
    visitor.click("open-hands")
    expect(page.locator(".plot")).to_be_visible()
    expect(page.locator(".verdict")).to_contain_text(rival["why"])


def test_a_seat_with_no_cards_is_not_offered_to_try(visit, site):
    record, book = played("mind-war", 6), rulebook("mind-war")
    games = ((at, book.replay(record, at)) for at in range(len(record.moves)))
    at, game = next(it for it in games if not all(it[1].hands))
    empty = game.hands.index(())
    visitor = visit(f"/replay/{upload(site, record)}?move={at + 1}&seat={empty}")
    visitor.click("try")
    offered = visitor.field("seat").locator("option")
    expect(offered.first).to_be_attached()
    assert str(empty) not in [it.get_attribute("value") for it in offered.all()]
