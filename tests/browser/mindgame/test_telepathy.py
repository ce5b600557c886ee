"""Naming, Attacks on every rival, and what else a player must be shown."""

from playwright.sync_api import expect

from tests.browser.mindgame.scenes import (
    CHI,
    GEMS,
    affinities,
    being,
    deal_until,
    gems,
    set_up,
)
from tests.support.wishes import post

NAMES = ("Christopher", "Christopher Lee", "Christopher Law", "Di")


def attack(name, effect, more=""):
    return f'[[attack]]\nname = "{name}"\ncost = 1\ncopies = 4\neffect = {effect}\n{more}\n'


def scene(site, cards, suits, players=4):
    """People in every seat, past set-up. They are listed from the one on turn, clockwise."""
    cards = CHI + affinities(*GEMS, "Pearl") + cards
    for _ in range(200):
        host = site.create(
            "mind-game", players, NAMES[0], rules={"cards": cards}, memory="assisted"
        )
        people = [host, *map(host.invite, NAMES[1:players])]
        host.post("pace", grace=0).raise_for_status()
        host.post("start").raise_for_status()
        first = host.look()["view"]["first"]
        people = people[first:] + people[:first]
        if suits(*(person.look()["view"]["hand"] for person in people)):
            for move in ({"type": "draw", "stack": "chi"}, {"type": "store", "card": "spark"}):
                for person in people:
                    post(person, **move)
            return people
    raise AssertionError("no deal suited")


def rest(person):
    post(person, type="meditate")
    post(person, type="pickup", source="memory", store="spark")


def name_of(person):
    table = person.look()
    return table["seats"][table["seat"]]["name"]


def test_naming_to_all_is_clear_to_attacker_victim_and_onlooker(site, sit):
    summons = attack(
        "Psychic Summons", '{ do = "name", up_to = 3, until_miss = true }', 'target = "all"'
    )
    cards = summons + being("Psychic Sentry", 4, "guard = 1")

    def suits(first, second, third, _):
        return (
            "psychic-summons" in first
            and gems(second)
            and "psychic-sentry" in third
            and gems(third)
        )

    people = scene(site, cards, suits)
    guard = people[2].look()["seat"]
    for person in people[:2]:
        rest(person)
    post(people[2], type="place", card="psychic-sentry", target=guard, pay=["spark"], discount=None)
    rest(people[3])
    ada, ben, di = (sit(people[n], phone=True) for n in (0, 1, 3))
    loot, guarded = (gems(person.look()["view"]["hand"])[0] for person in people[1:3])

    ada.aim("psychic-summons", None)
    expect(ada.bar).to_contain_text(f"It skips {name_of(people[2])}.")
    ada.visitor.check("pay-for-all")
    ada.press("pick")
    for card in (loot, guarded):
        ada.sheet.locator(f'[data-card="{card}"]').click()
    ada.visitor.check("naming")
    confirm = ada.visitor.button("confirm")
    expect(confirm).to_have_text(f"Name {loot.title()} and {guarded.title()} Pay Spark")
    confirm.click()

    seats = [person.look()["seat"] for person in people]
    ben.sees_at(seats[1], lost=[loot])
    ben.visitor.check("named-victim")
    di.sees_at(seats[0], got=[loot])
    di.sees_at(seats[2], signs=["guarded"])
    di.sees_at(seats[3], signs=["nothing"])
    expect(di.latest.locator(".mg-name .stamp")).to_have_class(["stamp yes", "stamp no"])
    di.visitor.check("named-onlooker")
    who, robbed, guard = map(name_of, people[:3])
    expect(di.page.locator("main [aria-live]")).to_contain_text(
        f"{who} played Psychic Summons on every rival. "
        f"{guard}’s Psychic Sentry kept the Attack off. "
        f"{who} named {loot.title()} and {guarded.title()}. "
        f"{who} took {loot.title()} from {robbed}’s Hand."
    )


def test_a_look_shows_the_cards_and_a_swap_says_which_being_you_have(site, sit):
    cards = attack("Glimpse", '{ do = "look", from = "hand" }') + attack("Usurp", '{ do = "swap" }')
    people = scene(
        site,
        cards + being("Leech", 3, "chi_draw = -1"),
        lambda a, b: "glimpse" in a and {"usurp", "leech"} <= {*b},
        2,
    )
    ada, rival = sit(people[0], phone=True), people[1].look()["seat"]
    ada.make({"type": "attack", "card": "glimpse", "target": rival})
    kinds = len({*people[1].look()["view"]["hand"]})
    expect(ada.latest.locator(".mg-pill .mg-token")).to_have_count(kinds)
    ada.visitor.check("glimpse")
    expect(ada.sheet).to_have_count(0)

    post(people[1], type="place", card="leech", target=rival, pay=["spark"], discount=None)
    rest(people[0])
    post(people[1], type="attack", card="usurp", target=1 - rival, pay=["spark"], discount=None)
    ada.sees_at(1 - rival, got=["leech"])
    expect(ada.seat(1 - rival)).to_contain_text("Being: Leech.")


# The letters of an element that are not cut off by it, or by anything round it.
LEGIBLE = """(root) => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let shown = "";
  while (texts.nextNode()) {
    const text = texts.currentNode;
    [...text.data].forEach((letter, n) => {
      const range = new Range();
      range.setStart(text, n);
      range.setEnd(text, n + 1);
      const { right, bottom } = range.getBoundingClientRect();
      let whole = true;
      for (let it = text.parentElement; it !== document.body; it = it.parentElement) {
        const box = it.getBoundingClientRect();
        const clips = getComputedStyle(it).overflowX !== "visible";
        whole &&= !clips || (right <= box.right + 1 && bottom <= box.bottom + 4);
      }
      shown += whole ? letter : "";
    });
  }
  return shown;
}"""


def test_names_that_begin_alike_can_be_told_apart_on_a_phone(site, sit):
    look = '{ do = "look", from = "hand" }'
    cards = CHI + affinities(*(f"Gem {n}" for n in range(9)))
    for name in ("Psychic Whisper", "Psychic Wrench"):
        cards += attack(name, look).replace("copies = 4", "copies = 50")
    pair = {"psychic-whisper", "psychic-wrench"}
    for _ in range(100):
        host = site.create("mind-game", 7, "Ada", rules={"cards": cards})
        for name in ("Christopher Lee", "Christopher Law"):
            host.invite(name)
        host.post("start", bots="novice").raise_for_status()
        if pair <= set(host.look()["view"]["hand"]):
            break
    ada = sit(host, phone=True)
    expect(ada.hand).to_be_visible()
    for card in pair:
        shown = ada.hand.locator(f'[data-card="{card}"]').evaluate(LEGIBLE)
        assert card.partition("-")[2].title()[:3] in shown
    for end in ("Lee", "Law"):
        assert end in ada.page.locator(".nameplate", has_text=end).evaluate(LEGIBLE)
    ada.visitor.check("alike-names")


def test_a_skipped_pick_up_is_explained(site, sit):
    recall = attack("Recall", '{ do = "take", from = "memory" }', 'target = "self"')
    cards = CHI + affinities(*GEMS[:4]) + recall.replace("copies = 4", "copies = 2")
    people = deal_until(site, cards, lambda ada, _: "recall" in ada)
    set_up(*people)
    post(people[0], type="attack", card="recall", target=0, pay=["spark"], discount=None)
    rest(people[1])
    ada = sit(people[0], phone=True)
    ada.make({"type": "meditate"})
    expect(ada.bar).to_contain_text("There is nothing to pick up")
    ada.make({"type": "store", "card": None})


def test_nobody_is_made_to_pay_for_a_pick_up(site, sit):
    recall = attack("Recall", '{ do = "take", from = "memory" }', 'target = "self"')
    cards = CHI + affinities(*GEMS[:4]) + recall.replace("copies = 4", "copies = 1")
    cards += being("Toll", 1, "pickup_cost = 1")
    people = deal_until(site, cards, lambda ada, ben: "recall" in ada and "toll" in ben)
    set_up(*people)
    post(people[0], type="attack", card="recall", target=0, pay=["spark"])
    post(people[1], type="place", card="toll", target=0, pay=["spark"])
    ada = sit(people[0], phone=True)
    ada.make({"type": "meditate"})
    expect(ada.visitor.button("being")).to_have_text("Being Pay Spark")
    ada.visitor.check("pick-up-or-not")
    ada.press("none")
    ada.page.reload()
    expect(ada.bar).to_contain_text("You pick up nothing.")
    ada.make({"type": "store", "card": "spark"})
    assert (ada.view["beings"][0], ada.view["memory"]) == ("toll", ["spark"])
