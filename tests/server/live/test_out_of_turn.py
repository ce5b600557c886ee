"""Claims out of turn at a live table: by people, by bots, and by both at once."""

import pytest

from mindtable.mindwar import Rules
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.server.live.scheduler import FAIR_MOMENT, HOLD_SECONDS
from tests.mindwar.positions import dealt
from tests.support.clock import Clock
from tests.support.operating import present
from tests.support.serving import problem, threaded_server

RULES = {"preset": "literature", "declare": "any-time"}
LEAD = {"type": "lead", "seat": 0, "target": 0}
DELAY = 1000
OTHERS = [house for house in Rules(**RULES).houses if house != "low-hearts"]
MIXED = [" ".join(HOUSE_CARDS[house][seat] for house in OTHERS) for seat in range(4)]
"""So that nobody is dealt a whole half-suit."""


def claim(seat, house, holder):
    holders = dict.fromkeys(HOUSE_CARDS[house], holder)
    return {"type": "claim", "seat": seat, "house": house, "holders": holders}


def test_of_two_claims_after_one_move_the_first_counts(site, rig):
    rig(dealt("", "low-hearts", "", "", **RULES))
    people = site.full_table("literature", 4, rules=RULES)
    people[0].post("moves", seq=0, move=LEAD).raise_for_status()
    first, second, forged = (claim(seat, "low-hearts", 1) for seat in (3, 1, 1))
    assert problem(people[2].post("moves", seq=1, move=forged)) == (403, "not_your_seat")
    people[3].post("moves", seq=1, move=first).raise_for_status()
    assert problem(people[1].post("moves", seq=1, move=second)) == (409, "stale")
    view = people[1].look()["view"]
    assert (view["houses"], view["turn"]) == ({"low-hearts": "dusk"}, 0)


@pytest.mark.parametrize(("holder", "patient"), [(2, True), (3, False)])
def test_a_bot_leaves_a_fair_moment_to_the_people_of_its_team(
    tmp_path, monkeypatch, rig, holder, patient
):
    rig(dealt(*("low-hearts" if seat == holder else MIXED[seat] for seat in range(4)), **RULES))
    with threaded_server(tmp_path / "db", bot_delay=DELAY) as site:
        clock = Clock(monkeypatch, site)
        host = site.create("literature", 4, rules=RULES)
        host.post("start", bots="novice").raise_for_status()
        with present(host):
            host.post("moves", seq=0, move=LEAD).raise_for_status()
            clock.advance(FAIR_MOMENT * DELAY - 1)
            assert ("low-hearts" in host.look()["view"]["houses"]) != patient
            clock.advance(2)
            view = host.look()["view"]
    assert (list(view["houses"]), view["turn"]) == (["low-hearts"], 0)
    assert view["events"][-1]["seat"] == holder


@pytest.mark.parametrize("release", [None, ("hold", {"held": False}), ("skip", {"until": "turn"})])
def test_a_lone_person_holds_the_bots_for_a_while(tmp_path, monkeypatch, rig, release):
    rig(dealt(*MIXED, **RULES))
    with threaded_server(tmp_path / "db", bot_delay=10) as site:
        clock = Clock(monkeypatch, site)
        host = site.create("literature", 4, rules=RULES)
        host.post("start", bots="novice").raise_for_status()
        with present(host):
            host.post("moves", seq=0, move=LEAD | {"target": 2}).raise_for_status()
            host.post("hold", held=True).raise_for_status()
            clock.advance(HOLD_SECONDS - 1)
            assert host.look()["seq"] == 1
            if release:
                host.post(release[0], **release[1]).raise_for_status()
            clock.advance(0.5 if release else 2)
            assert host.look()["seq"] > 1


def test_nobody_holds_the_bots_at_a_table_of_friends(site):
    people = site.full_table("literature", 4, rules=RULES)
    assert problem(people[1].post("hold", held=True)) == (409, "not_alone")
