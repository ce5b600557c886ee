"""Mind Game tables with prepared Hands, whose cards ask for every kind of choice."""

from collections import Counter
from pathlib import Path

from mindtable import mindgame

WISHES = (Path(__file__).parents[1] / "mindgame/wishes.toml").read_text(encoding="utf-8")
MORE = """
[[attack]]
name = "Quiz"
copies = 1
cost = 1
effect = [
  { do = "draw", from = "inspiration", see = 2, pick = 1, rest_under = true },
  { do = "name", only = "attack", from = "hand" },
  { by = "target", may = true, do = "take", from = "hand" },
  { do = "again" },
]

[[attack]]
name = "Sift"
copies = 1
cost = 1
effect = [
  { do = "look", from = "hand", see = 2 },
  { by = "target", do = "move", from = "memory", see = "all", pick = 1, to = "stack", top = true },
]

[[being]]
name = "Mayfly"
cost = 1
effect = { when = "meditation-end", do = "leave" }

[[being]]
name = "Jailer"
copies = 1
cost = 1
effect = { no_store = true, no_attack = true, no_revelation = true, no_pickup = true, needed = 1 }
"""


def prepared(*hands, then=""):
    """Seat 0 is first. Each has a Three Chi, a Two Chi and three cards. `then` are drawn next."""
    rules = mindgame.Rules(cards=mindgame.read_cards(WISHES + MORE))
    tops = (
        ["three-chi", "two-chi"] * len(hands) + ["one-chi"] * len(hands),
        " ".join([*hands, then]).split(),
    )
    chi, inspiration = (
        (*top, *(Counter(stack) - Counter(top)).elements())
        for top, stack in zip(tops, rules.cards.stacks(), strict=True)
    )
    deal = mindgame.Deal(players=len(hands), first=0, chi=chi, inspiration=inspiration)
    return mindgame.Game(deal, rules)


def post(person, **move):
    table = person.look()
    reply = person.post("moves", seq=table["seq"], move=move | {"seat": table["seat"]})
    assert reply.is_success, reply.text


def seated(site, rig, *hands, people=None, bots="regular", then="", **settings):
    """The people of such a table, who have each begun their Memory with a One Chi."""
    rig(prepared(*hands, then=then))
    host = site.create("mind-game", len(hands), "Ada", rules={"cards": WISHES + MORE}, **settings)
    company = [host, *map(host.invite, ("Ben", "Cy", "Di")[: (people or len(hands)) - 1])]
    host.post("pace", grace=0).raise_for_status()
    host.post("start", bots=bots).raise_for_status()
    for move in ({"type": "draw", "stack": "chi"}, {"type": "store", "card": "one-chi"}):
        for person in company:
            person.await_turn()
            post(person, **move)
    host.await_turn()
    return company


def play(person, card, target, pay="three-chi", **more):
    is_being = card in mindgame.read_cards(WISHES + MORE).beings
    post(
        person, type="place" if is_being else "attack", card=card, target=target, pay=[pay], **more
    )


def rest(person):
    """A Meditation that changes nothing but the Chi in the Hand."""
    post(person, type="meditate")
    post(person, type="pickup", source="memory", store="one-chi")
