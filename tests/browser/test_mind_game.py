"""Mind Game in Chromium, with small card sets that make each scene certain."""

import pytest
from playwright.sync_api import expect

from tests.browser.telepath import Telepath
from tests.serving import on_turn, wait_for

CHI = '[[chi]]\nname = "Spark"\nvalue = 1\ncopies = 50\n'
GEMS = ("Amber", "Beryl", "Coral", "Jade", "Opal")
PLUNDER = """
[[attack]]
name = "Plunder"
cost = 1
effect = [
  { do = "take", from = "hand", see = "all", up_to = 9, only = "affinity" },
  { do = "take", from = "memory", see = "all", up_to = 9, only = "affinity" },
]
"""


def affinities(*names):
    return "".join(f'[[affinity]]\nname = "{name}"\n' for name in names)


def being(name, copies, effect):
    return f'[[being]]\nname = "{name}"\ncost = 1\ncopies = {copies}\neffect = {{ {effect} }}\n'


def gems(cards):
    return [card for card in cards if card.title() in GEMS]


# Three players need all five Affinities, and there is one Attack.
HEIST = CHI + affinities(*GEMS) + being("Watchman", 7, "guard = 1") + PLUNDER


def deal_until(site, cards, suits, players=2, **settings):
    """Two people, with bots in any other seats, dealt again until `suits` accepts their Hands."""
    settings["rules"] = {"cards": cards} | settings.get("rules", {})
    for _ in range(500):
        ada = site.create("mind-game", players, "Ada", **settings)
        ben = ada.invite("Ben")
        ada.post("start", bots="regular").raise_for_status()
        if suits(*(person.look()["view"]["hand"] for person in (ada, ben))):
            return ada, ben
    raise AssertionError("no deal suited")


def heist(site, players=2, **settings):
    def suits(ada, ben):
        return "plunder" in ada and "watchman" in ben and gems(ben)

    return deal_until(site, HEIST, suits, players, **settings)


def post(person, **move):
    table = person.look()
    person.post("moves", seq=table["seq"], move=move | {"seat": table["seat"]}).raise_for_status()


def set_up(ada, ben):
    """Both draw Chi and store it. Then it is Ada's turn, and Ben has made no move that matters."""
    for _ in range(2):
        post(on_turn([ada, ben]), type="draw", stack="chi")
    for _ in range(2):
        post(on_turn([ada, ben]), type="store", card="spark")
    if on_turn([ada, ben]) is ben:
        post(ben, type="meditate")
        post(ben, type="pickup", source="memory", store="spark")


@pytest.fixture
def sit(visit):
    def sit(person, **options):
        return Telepath(visit(f"/t/{person.table}", player=person, **options), person)

    return sit


def quiet_move(view):
    """The next step of set-up or of a Meditation; None at the start of a turn."""
    legal = view["legal"]
    if legal["draw"]:
        return {"type": "draw", "stack": "chi"}
    if view["phase"] == "pickup":
        return {"type": "pickup", "source": legal["pickup"][0]["source"], "store": "spark"}
    if legal["store"]:
        return {"type": "store", "card": "spark" if legal["store"]["required"] else None}
    return None


def has_made(view, seat, kind):
    return any((event["seat"], event["type"]) == (seat, kind) for event in view["events"])


def thief_move(view):
    """Rob Ben, empty the Inspiration Stack, rob the others again, and win once Ben has failed."""
    legal = view["legal"]
    if legal["pick"]:
        return {"type": "pick", "cards": legal["pick"]["cards"]}
    if legal["reveal"]["wins"] and has_made(view, 1, "reveal"):
        return {"type": "reveal"}
    plunder = next(action for action in legal["actions"] if action["card"] == "plunder")
    raids = sum(event["type"] == "attack" for event in view["events"])
    target = 1 + raids % 2
    wanted = not raids or not (view["inspiration_count"] or legal["reveal"]["wins"])
    if wanted and target in [it["seat"] for it in plunder["targets"]]:
        return {"type": "attack", "card": "plunder", "target": target}
    return {"type": "meditate"}


def victim_move(view):
    """Place a Being, make a Revelation that must fail, then meditate."""
    if not has_made(view, 1, "place"):
        return {"type": "place", "card": "watchman", "target": 2 if view["beings"][1] else 1}
    return {"type": "meditate" if has_made(view, 1, "reveal") else "reveal"}


def test_two_people_and_a_bot_play_a_whole_game_by_clicking(site, sit):
    # The bot has no Attack and lacks an Affinity that Ben holds, so it can never win.
    people = heist(site, players=3, memory="assisted")
    ada, ben = sit(people[0], phone=True), sit(people[1], dark=True)

    while (seat := wait_for(lambda: (view := ada.view)["turn"] != 2 and view)["turn"]) is not None:
        person, plan = ((ada, thief_move), (ben, victim_move))[seat]
        view = person.view
        move = quiet_move(view) or plan(view)
        person.make(move)
        if (seat, move["type"]) == (1, "reveal"):
            for witness, title in ((ada, "Ben\u2019s Revelation"), (ben, "Your Revelation")):
                expect(witness.sheet).to_have_accessible_name(title)
                expect(witness.sheet).to_contain_text("It fails")
                expect(witness.sheet.locator(".mg-card")).to_have_count(
                    len(view["hand"] + view["memory"])
                )
                witness.visitor.check("revelation")
                witness.visitor.click("Continue")

    view = ada.view
    assert view["winner"] == 0
    assert all(has_made(view, *it) for it in ((1, "place"), (0, "attack"), (1, "reveal")))
    for person, headline in ((ada, "You win!"), (ben, "Ada wins")):
        result = person.page.get_by_role("region", name="Result")
        expect(result.get_by_role("heading", level=2)).to_have_text(headline)
        expect(result.locator(".mg-card")).to_have_count(5)
        expect(result.get_by_role("link", name="Download record")).to_be_visible()
        person.visitor.check("ending")


def test_an_attack_shows_each_side_its_own_part(site, sit):
    people = heist(site, memory="assisted")
    set_up(*people)
    ada, ben = sit(people[0]), sit(people[1], phone=True, reduced_motion="no-preference")
    watcher = sit(people[0].spectator)
    loot = gems(ben.view["hand"])
    ada.make({"type": "attack", "card": "plunder", "target": 1})
    ada.make({"type": "pick", "cards": loot[:1]})
    ada.make({"type": "pick", "cards": []})

    expect(ben.page.get_by_role("region", name="Done to you")).to_contain_text(
        f"took {loot[0].title()}"
    )
    ben.visitor.check("victim")
    expect(watcher.page.get_by_role("region", name="Log")).to_contain_text("took 1 Affinity")
    expect(watcher.page.get_by_role("main")).not_to_contain_text(loot[0].title())
    expect(watcher.hand).to_have_count(0)
    watcher.visitor.check("spectator")

    ben.visitor.click("Notes")
    expect(ben.sheet).to_contain_text(f"{loot[0].title()} Hand, round")
    ada.page.locator("#mg-seat-1").click()
    expect(ada.sheet).to_contain_text("Watchman Hand, round")
    expect(ada.sheet.locator(".mg-sightings")).not_to_contain_text(loot[0].title())


def test_a_payment_is_explained_can_be_changed_and_survives_a_reload(site, sit):
    people = deal_until(site, HEIST, lambda a, b: "plunder" in a and gems(a) and "watchman" in b)
    set_up(*people)
    post(people[0], type="meditate")
    post(people[0], type="pickup", source="memory", store=None)
    post(people[1], type="place", card="watchman", target=1, pay=["spark"], discount=None)
    ada = sit(people[0], phone=True)
    shown = ada.view["legal"]["discounts"][0].title()
    lines = ada.bar.get_by_role("listitem")

    ada.aim("plunder", 1)
    expect(lines).to_have_text(
        ["Printed cost 1", "Their Watchman +1", f"Showing {shown} to all \u22121", "To pay 1 Chi"]
    )
    ada.bar.get_by_label("Affinity to show").select_option(label="Show no Affinity")
    ada.page.reload()
    expect(lines.last).to_have_text("To pay 2 Chi")
    ada.press("Pay and attack")
    expect(ada.sheet).to_be_visible()
    attack = ada.view["events"][-1]
    assert (attack["pay"], attack["discount"]) == (["spark", "spark"], None)


def test_closed_and_hopeless_moves_say_why_and_can_be_backed_out_of(site, sit):
    cards = (
        CHI + affinities("Dark", "Light", *GEMS[:3]) + being("Decoy", 2, "ward = true") + PLUNDER
    )
    people = deal_until(site, cards, lambda a, b: {"dark", "light"} <= {*a} and "decoy" in a)
    set_up(*people)
    ada = sit(people[0], phone=True)
    expect(ada.page.get_by_text("You hold Dark with Light.")).to_be_visible()
    ada.press("Reveal")
    expect(ada.sheet).to_contain_text("This will fail. You hold Dark with Light.")
    ada.visitor.click("Back")
    ada.at("choose")

    people = deal_until(site, cards, lambda a, b: {"plunder", "decoy"} <= {*a} and "decoy" in b)
    set_up(*people)
    post(people[0], type="meditate")
    post(people[0], type="pickup", source="memory", store=None)
    post(people[1], type="place", card="decoy", target=1, pay=["spark"], discount=None)
    ada = sit(people[0], phone=True)
    moves = ada.view["moves"]
    ada.aim("plunder", 1)
    expect(ada.bar.get_by_role("alert")).to_contain_text("Decoy will block this Attack")
    ada.tap("decoy")
    expect(ada.bar.get_by_role("button", name="Ben Has a Being")).to_be_disabled()
    ada.press("Back")
    ada.press("Back")
    ada.at("choose")
    assert ada.view["moves"] == moves


def test_a_pick_among_your_own_cards_leaves_out_the_chi_paid(site, sit):
    shed = 'effect = { do = "bury", from = "hand", see = "all", up_to = 1 }'
    cards = CHI + affinities(*GEMS[:4])
    cards += f'[[attack]]\nname = "Shed"\ncost = 2\ncopies = 9\ntarget = "self"\n{shed}\n'
    people = deal_until(site, cards, lambda ada, _: "shed" in ada and gems(ada))
    set_up(*people)
    ada = sit(people[0], phone=True)
    gem = gems(ada.view["hand"])[0]
    ada.aim("shed", 0)
    ada.press("Choose cards")
    expect(ada.sheet.locator('[data-card="spark"]')).to_have_count(1)
    ada.make({"type": "pick", "cards": [gem]})
    assert gem not in ada.view["hand"]


def test_a_turn_can_be_played_by_keyboard_and_a_draw_is_explained(site, sit):
    people = heist(site, memory="classic", rules={"round_limit": 1})
    set_up(*people)
    ada = sit(people[0])

    def keys(*presses):
        for key in presses:
            ada.page.keyboard.press(key)

    ada.bar.get_by_role("button", name="Meditate").focus()
    keys("Enter")
    expect(ada.page.locator(":focus")).to_contain_text("You drew Spark")
    expect(ada.bar.get_by_role("button", name="Memory")).to_be_enabled()
    keys("Tab", "Tab", "Enter")
    expect(ada.page.locator(":focus")).to_contain_text("You picked up Spark")
    keys("Escape")
    ada.at("pickup")
    keys("Tab", "Tab", "Enter", "Tab", "Tab", "Enter", "ArrowRight")
    card = ada.page.locator(":focus").get_attribute("data-card")
    expect(ada.page.get_by_role("region", name="Latest").get_by_role("button")).to_have_count(2)
    keys("Enter", "Tab", "Tab", "Enter")
    wait_for(lambda: ada.view["turn"] != 0)
    assert ada.view["memory"] == [card]

    if ada.view["phase"] != "over":
        post(people[1], type="meditate")
        post(people[1], type="pickup", source="memory", store=None)
    expect(ada.page.get_by_role("region", name="Result")).to_contain_text(
        "A drawNobody revealed 4 Affinities within the limit of 1 round."
    )


def test_the_controls_lock_while_the_connection_is_down(site, sit):
    people = heist(site)
    set_up(*people)
    ada = sit(people[0], phone=True)
    ada.visitor.tolerated.append("ERR_INTERNET_DISCONNECTED")
    ada.aim("plunder", 1)
    confirm = ada.bar.get_by_role("button", name="Pay and attack")
    ada.visitor.context.set_offline(True)
    expect(confirm).to_be_disabled()
    ada.visitor.context.set_offline(False)
    expect(confirm).to_be_enabled()


def test_the_rules_page_credits_the_author_and_shows_every_card(site, visit):
    games = site.http.get("/api/games").json()
    cards = next(game for game in games if game["game"] == "mind-game")["rules"]["cards"]["cards"]
    reader = visit("/rules/mind-game", phone=True)
    expect(reader.page.locator(".mg-face")).to_have_count(len(cards))
    for words in ("maverick_weirdo (2010)", "the built-in cards are ours", "Our ruling."):
        expect(reader.page.get_by_role("main")).to_contain_text(words)
    reader.check("mind-game-rules")


def upload(host, content):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    host.page.get_by_label("Upload a set").set_input_files(file)


@pytest.fixture
def host(site, visit):
    player = site.create("mind-game", 2, "Ada")
    return visit(f"/t/{player.table}", phone=True, player=player)


def test_a_host_uploads_a_set_and_goes_back_to_the_built_in_one(host, visit):
    guest = visit(host.page.url)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        text = f'name = "Caf\u00e9 {encoding}"\n{HEIST}'.replace("\n", "\r\n")
        upload(host, text.encode(encoding))
        expect(guest.page.get_by_text(f"Caf\u00e9 {encoding}", exact=True)).to_be_visible()

    expect(guest.page.get_by_label("Upload a set")).to_have_count(0)
    for taps in (["See the cards"], ["Rules", "Full rules"]):
        for tap in taps:
            guest.click(tap)
        expect(guest.page.locator(".mg-face")).to_have_count(8)
        guest.click("Close")
    host.click("Use the built-in set")
    expect(guest.page.get_by_text("Built in:")).to_be_visible()
    expect(host.button("Use the built-in set")).to_have_count(0)


def test_a_bad_card_file_is_refused_with_a_reason_that_stays(host):
    host.tolerated.append("422")
    alert = host.page.locator(".mg-set").get_by_role("alert")
    for content, reason in (
        (b"# padding\n" * 7000, "too large"),
        (b'name = "Caf\xe9"\n', "save it as UTF-8"),
        (b"", "empty"),
        (HEIST.replace("cost = 1", "cost = 9").encode(), 'Being "Watchman": "cost"'),
    ):
        upload(host, content)
        expect(alert).to_contain_text(reason)
    host.check("mind-game-lobby")
    expect(host.page.get_by_text("Built in:")).to_be_visible()
    upload(host, HEIST.encode())
    expect(alert).to_have_count(0)


def test_html_in_a_cards_name_stays_text(host):
    markup = "<img src=x onerror=alert(1)>"
    upload(host, f'name = "<i>Set</i>"\n{HEIST.replace("Spark", markup)}'.encode())
    host.click("See the cards")
    expect(host.page.get_by_role("dialog")).to_have_accessible_name("<i>Set</i>")
    expect(host.page.locator(".mg-face").get_by_text(markup)).to_be_visible()
    host.click("Close")
    host.click("Deal")
    hand = host.page.get_by_role("region", name="Your Hand")
    hand.get_by_role("button", name=markup).click()
    expect(host.page.get_by_role("dialog")).to_have_accessible_name(markup)
    expect(host.page.locator('img[src="x"], i')).to_have_count(0)
