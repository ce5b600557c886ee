"""The workshop's play-test, a slice at a time."""

import json

import pytest

from mindtable.core.errors import MalformedError
from mindtable.core.workshop import Slice
from mindtable.mindgame import Rules, load_cards
from mindtable.mindgame.balance import outcome, playtest
from mindtable.mindgame.balance.report import measure
from mindtable.mindgame.cardsets.drafts import draft_of


class Lab:
    def __init__(self):
        self.draft, self.kept = draft_of(load_cards(), {}), None

    def ask(self, wish=None):
        kept, report = playtest.carry_on(self.draft, self.kept, wish)
        self.kept = json.loads(json.dumps(kept))
        return report

    def run(self, players=2):
        report = self.ask(Slice(players, start=True))
        while report.progress < 1:
            report = self.ask(Slice(players))
        return report

    def edit(self, card, **fields):
        next(it for it in self.draft.cards if it["id"] == card).update(fields)


@pytest.fixture
def lab(monkeypatch):
    """A stage has three games, and a slice one."""
    monkeypatch.setattr(outcome, "STAGE_GAMES", 3)
    monkeypatch.setattr(playtest, "SLICE_SECONDS", 0)
    monkeypatch.setattr(playtest, "FIRST_SLICE_SECONDS", 0)
    return Lab()


def test_slices_add_up_to_the_commands_games_and_stop_at_the_limit(lab, monkeypatch):
    monkeypatch.setattr(outcome, "MOST_STAGES", 2)
    assert lab.ask(Slice(2)) is None
    assert [lab.run().games, lab.ask(Slice(2)).games] == [3, 3]
    report, whole = lab.run(), measure(Rules(), 2, 6, workers=1)
    assert (report.rounds, report.can_grow) == (whole.rounds, False)
    assert {it.id: it.worth for it in report.cards} == {k: v.worth for k, v in whole.cards.items()}
    with pytest.raises(MalformedError, match="no longer"):
        lab.run()


def test_a_test_belongs_to_the_rules_that_it_played_and_is_compared_like_with_like(lab):
    lab.run()
    lab.edit("dark", name="Night", flavour="New.", emblem="star", wording="Mine")
    lab.draft.cards.reverse()
    assert lab.ask().is_current
    lab.edit("rip", cost=3, copies=2)
    lab.edit("monk", effect={"guard": 1})
    stale = lab.ask(Slice(2))
    assert (stale.is_current, stale.games) == (False, 3)
    assert lab.run(players=3).since is None
    since = lab.run().since
    assert [*map(str, since.edits), *since.moves] == [
        "Rip went from 1 to 2 copies.",
        "Rip costs 3 instead of 2.",
        "Monk now reads: Attacks on you cost 1 more.",
    ]


def test_what_has_clearly_moved_is_told(lab, monkeypatch):
    monkeypatch.setattr(outcome, "STAGE_GAMES", 50)
    monkeypatch.setattr(playtest, "SLICE_SECONDS", 9)
    lab.run()
    lab.edit("muse", effect={})
    moves = [*map(str, lab.run().since.moves)]
    assert any(it.startswith("Of the bots that can play Muse") for it in moves)
    assert not any("Rip" in it for it in moves)


@pytest.mark.parametrize(
    ("fields", "players", "words"),
    [({"cost": 9}, 2, "fault"), ({"effect": {}, "wording": "Sing."}, 2, "Monk"), ({}, 8, "7")],
)
def test_a_set_that_cannot_be_dealt_is_refused_with_the_cause(lab, fields, players, words):
    lab.edit("monk", **fields)
    with pytest.raises(MalformedError, match=words):
        lab.run(players)


def test_games_that_take_too_long_are_given_up_and_the_test_still_ends(lab, monkeypatch):
    monkeypatch.setattr(playtest, "GAME_SECONDS", -1)
    monkeypatch.setattr(outcome, "STAGE_SECONDS", 1e-9)
    report = lab.run()
    assert (report.games, report.won) == (1, 0)
    assert str(report.faults[0]).startswith("One game was so slow")


def test_no_verdict_comes_from_a_handful_of_games(lab, monkeypatch):
    monkeypatch.setattr(outcome, "STAGE_GAMES", 40)
    monkeypatch.setattr(playtest, "SLICE_SECONDS", 9)
    lab.edit("surge", effect=[{"do": "name", "on": "rivals", "up_to": "all"}], once=False)
    assert {it.verdict for it in lab.run(players=4).cards} == {"unsure"}
    monkeypatch.setattr("mindtable.mindgame.balance.report.FEWEST_GAMES", 40)
    surge = next(it for it in lab.ask().cards if it.id == "surge")
    assert (surge.verdict, surge.is_own) == ("strong", True)
