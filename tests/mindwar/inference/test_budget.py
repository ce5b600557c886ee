"""Odds past their budget of memory."""

import json

import numpy as np
import pytest

from mindtable import mindwar
from mindtable.games import rulebook
from mindtable.mindwar import Odds
from mindtable.mindwar.inference import budget
from mindtable.mindwar.inference.counting import tally_bytes
from tests.mindwar.wild import positions
from tests.support.helpers import ROOT, run_cli

WANDERERS = ROOT / "tests/mindwar/cases/eight-wanderers.json"


def bytes_of(odds):
    return tally_bytes(odds._tally.plan)


def test_eight_wanderers_are_counted_within_the_budget():
    record = mindwar.load(WANDERERS)
    odds = Odds(mindwar.replay(record).view(0))
    assert bytes_of(odds) <= budget.BUDGET_BYTES
    assert [sum(row) for row in odds.cards.values()] == pytest.approx([1] * len(odds.cards))


def test_with_every_clue_left_out_the_largest_table_fits():
    unseen, rooms = (1 << 48) - 1, np.array([0, 7, 7, 7, 7, 7, 7, 6])  # of 54 cards
    may = np.array([unseen & ~(0x041041041041 << seat % 6) for seat in range(8)])
    plan, _ = budget.plan_within_budget(unseen, rooms, may, np.zeros(8, np.int64))
    assert plan.bound == 48
    assert tally_bytes(plan) <= budget.BUDGET_BYTES


@pytest.mark.parametrize("seed", range(2))
def test_past_it_no_certainty_is_false_and_samples_are_still_exact(seed, monkeypatch):
    *_, (_, game) = zip(range(20), positions(6, seed, levels=["regular"]), strict=False)
    exact = Odds(view := game.view(0))
    monkeypatch.setattr(budget, "BUDGET_BYTES", 0)
    monkeypatch.setattr(budget, "BUDGET_BYTES", (bytes_of(Odds(view)) + bytes_of(exact)) // 2)
    rough = Odds(view)
    assert (exact.exact, rough.exact, Odds(view, rough).exact) == (True, False, False)
    assert bytes_of(rough) <= budget.BUDGET_BYTES
    assert ("approximate" in exact.report(), rough.report()["approximate"]) == (False, True)

    def chances(odds):
        return np.array([*np.ravel([*odds.cards.values()]), *odds.claim.values()])

    certain = np.isin(chances(rough), (0, 1))
    assert (chances(rough)[certain] == chances(exact)[certain]).all()
    drawn = rough.sample(5000, seed=1)
    for card, holders in zip(mindwar.CARDS, drawn.T, strict=False):
        if card in exact.cards:
            assert np.bincount(holders, minlength=6) / 5000 == pytest.approx(
                exact.cards[card], abs=0.04
            )
    assert rough.imagine(seed=1).view(0) == view


def test_the_command_and_an_explanation_say_that_they_are_approximate(tmp_path, monkeypatch):
    *_, (_, game) = zip(range(8), positions(4, 1, levels=["regular"]), strict=False)
    game.record().save(path := tmp_path / "game.json")
    monkeypatch.setattr(budget, "BUDGET_BYTES", 0)
    assert "approximate" in run_cli("odds", path, "--seat", 0).stdout
    report = json.loads(run_cli("odds", path, "--seat", 0, "--json").stdout)
    assert report["approximate"]
    card = next(card for card, row in report["cards"].items() if 0 < row[1] < 0.5)
    assert "roughly" in rulebook("mind-war").odds.explain(game.view(0), card, 1, list("ABCD"))
