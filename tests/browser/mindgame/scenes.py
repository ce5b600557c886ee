"""Small card sets, and tables dealt from them, that make each scene certain."""

from tests.support.serving import on_turn
from tests.support.wishes import post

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
SHEDDING = f"""{CHI}{affinities(*GEMS[:4])}
[[attack]]
name = "Shed"
cost = 2
copies = 9
target = "self"
effect = {{ do = "bury", from = "hand", see = "all", up_to = 1 }}
"""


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


def set_up(ada, ben):
    """Both draw Chi and store it. Then it is Ada's turn, and Ben has made no move that matters."""
    for _ in range(2):
        post(on_turn([ada, ben]), type="draw", stack="chi")
    for _ in range(2):
        post(on_turn([ada, ben]), type="store", card="spark")
    if on_turn([ada, ben]) is ben:
        post(ben, type="meditate")
        post(ben, type="pickup", source="memory", store="spark")
