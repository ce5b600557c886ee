import json

import pytest
from mindtable.mindgame.coach.adviser import Adviser
from mindtable.mindgame.coach.merits import merit, uses
from mindtable.mindgame.coach.reviews import MOST_MOVES
from mindtable.mindgame.coach.sentences import tell
from msgspec import to_builtins
from msgspec.structs import replace

from mindtable import MalformedError, OutOfTurnError, mindgame
from mindtable.mindgame import Attack, Meditate, Pick, Place, Reveal
from mindtable.mindgame.bots import master
from mindtable.mindgame.cardsets.reading import read_sent_cards
from mindtable.mindgame.coach.verdicts import mark
from mindtable.mindgame.coach.words import deed
from mindtable.mindgame.engine.facts import Moved
from tests.mindgame.positions import CARDS, attack, played, position, short_game
from tests.mindgame.wild import WISHES, any_game, wildly
from tests.support.effort import by_effort


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(master.MasterBot, "budget", 2000)
    monkeypatch.setattr(master.MasterBot, "minor_budget", 500)
    monkeypatch.setattr("mindtable.mindgame.coach.adviser._BUDGET", 500)


def verdict_on(game, move):
    game.check(move)
    return mark(Adviser(), game.view(0), move, ("Owl", "Fox")).verdict


def test_a_missed_win_is_a_blunder():
    game = position("fire water one | earth air", "two | zero")
    assert mindgame.hint(game.view(0)).move == Reveal(0)
    verdict = verdict_on(game, Meditate(0))
    assert (verdict.verdict, verdict.best) == ("blunder", Reveal(0))
    assert "misses a win" in verdict.why
    assert verdict_on(game, Reveal(0)).verdict == "best"


@pytest.mark.parametrize(
    ("own", "reason"),
    [
        ("fire | water", "it shows 2 Affinities, and a win takes 4"),
        ("fire water dark | light", "both Dark and Light"),
    ],
)
def test_a_hopeless_revelation_is_a_mistake(own, reason):
    verdict = verdict_on(position(own, "two | zero"), Reveal(0))
    assert verdict.verdict == "mistake"
    assert reason in verdict.why


@pytest.mark.parametrize(
    ("rival", "move", "reason"),
    [
        ("two | zero", Attack(0, "snatch", 1, ("three",)), "wastes 2 Chi: it pays 3 where 1"),
        ("two", Attack(0, "skim", 1, ("one",)), "wastes the turn: Skim has no card"),
        ("two | zero", Place(0, "wall", 1, ("three",)), "wastes the turn: Wall now"),
        ("two | zero", Place(0, "leech", 0, ("one",)), "Leech only hinders"),
        ("two | zero | decoy", Attack(0, "rip", 1, ("three",)), "wastes 2 Chi: Decoy blocks"),
    ],
)
def test_wasted_chi_is_caught(rival, move, reason):
    game = position("one three snatch skim rip wall leech | zero", rival)
    verdict = verdict_on(game, move)
    assert verdict.verdict in ("inaccuracy", "mistake", "blunder")
    assert reason in verdict.why
    assert game.check(verdict.best) != move


def test_paying_more_than_the_cost_is_no_waste_when_nothing_smaller_is_in_hand():
    game = position("three snatch | zero", "two | zero")
    assert "wastes" not in verdict_on(game, Attack(0, "snatch", 1, ("three",))).why


def test_hints_and_verdicts_stay_the_same_when_unseen_cards_are_swapped():
    own, move = "one three rip snatch | fire", Attack(0, "snatch", 1, ("one",))
    rich, poor = position(own, "water air | earth"), position(own, "wall idler | skim")
    assert rich.view(0) == poor.view(0)
    assert mindgame.hint(rich.view(0)) == mindgame.hint(poor.view(0))
    assert verdict_on(rich, move) == verdict_on(poor, move)


def test_passing_up_an_affinity_is_a_slip():
    game = position("three rip | zero", "fire two | zero")
    attack(game, "rip", pay="three")
    assert "fire" in mindgame.hint(game.view(0)).move.cards
    verdict = verdict_on(game, Pick(0, ("two",)))
    assert verdict.verdict in ("inaccuracy", "mistake", "blunder")
    assert "passes up Fire" in verdict.why


def test_taking_an_affinity_is_never_scolded_and_a_card_is_praised_for_what_it_does():
    game = position("three rip | zero", "fire snatch two | zero")
    attack(game, "rip", pay="three")
    assert verdict_on(game, Pick(0, ("two", "fire"))).verdict in ("best", "good")
    game = position("three rip | zero", "snatch | zero")
    attack(game, "rip", pay="three")
    assert "Snatch can take Affinities from rivals" in mindgame.hint(game.view(0)).why


def test_a_review_charts_the_race():
    game = played(mindgame.deal(2, seed=3), "regular", "novice")
    record, calls = game.record(["Owl", "Fox"]), []
    review = mindgame.review(record, progress=lambda done, total: calls.append(done))
    assert calls == [it.number for it in review.moves] == list(range(1, len(record.moves) + 1))
    assert (review.chart.top, [line.label for line in review.chart.lines]) == (4, ["Owl", "Fox"])
    assert len(review.turning_points) == 3
    for verdict in review.moves[::4]:
        then = mindgame.replay(record, verdict.number - 1)
        held = [line.values[verdict.number - 1] for line in review.chart.lines]
        assert held == [then.view(seat).held for seat in range(2)]
        hinted = mindgame.hint(then.view(verdict.seat)).move
        assert (type(verdict.best), verdict.best.seat) == (type(hinted), hinted.seat)
    early = mindgame.review(replace(record, moves=record.moves[:20]), seat=1)
    assert early.moves == [it for it in review.moves[:20] if it.seat == 1]
    assert early.accuracy[0] is None


@pytest.mark.parametrize("seed", range(by_effort(2, 4)))
def test_any_card_set_is_reviewed_with_legal_advice(seed):
    game = any_game(seed, rounds=5)
    list(wildly(game, seed))
    for verdict in mindgame.review(record := game.record()).moves:
        sent = mindgame.read_move(to_builtins(verdict.best))
        assert mindgame.replay(record, verdict.number - 1).check(sent) == sent


@pytest.fixture
def no_search(monkeypatch):
    """The words do not depend on it, so many more moves can be tried."""
    monkeypatch.setattr(Adviser, "_decide", lambda self, judge, usual: usual)
    monkeypatch.setattr(Adviser, "shortfall", lambda self, advice, move: 0.1)


@pytest.mark.parametrize("seed", range(by_effort(6, 24)))
def test_every_move_of_any_set_is_worded_and_what_is_promised_comes_true(seed, no_search):
    game, adviser = any_game(seed, rounds=8), Adviser()
    for view, move in wildly(game, seed):
        verdict = mark(adviser, view, move, "ABCD").verdict
        assert verdict.why.endswith((".", ".”"))
        game.check(verdict.best)
        after = game.copy()
        moved = [it for it in after.play(move).facts if isinstance(it, Moved)]
        for kind, facts in merit(adviser.advise(view).judge, move):
            if kind == "no_action":
                assert not any(action.targets for action in view.legal.actions)
            elif kind == "wins":
                assert after.winner == move.seat
            elif kind in ("short_of_chi", "saves_chi"):
                assert moved[0].zone == "chi"
            elif kind in ("sets_back", "disarms"):
                assert any(it.owner == facts["seat"] != it.receiver for it in moved)
            elif kind == "clears_block" and not after.view(None).question:
                assert any(it.cards == tuple(facts["cards"]) for it in moved)


def test_a_set_without_dark_and_light_is_told_of_no_clash(no_search):
    cards = [it for it in to_builtins(CARDS)["cards"] if it["id"] not in ("dark", "light")]
    game = short_game(2, 0, read_sent_cards({"cards": json.loads(json.dumps(cards))}))
    said = tell(uses(game.view(0), [*game.rules.cards.attacks]), game.view(0), "AB")
    assert "can take Affinities" in said
    assert "bar a win" not in said


def test_a_question_out_of_turn_and_a_choice_of_seats_get_hints():
    rules = mindgame.Rules(cards=WISHES)
    game = position("three-chi hypnosis", "fire one-chi", "one-chi", rules=rules)
    attack(game, "hypnosis", pay="three-chi")
    assert mindgame.hint(game.view(1)).why.startswith("Show Fire. It answers Hypnosis: “")
    game = position("two-chi body-swap", "| | oracle", "| | chatterbox", rules=rules)
    attack(game, "body-swap", pay="two-chi")
    assert mindgame.hint(game.view(0), [*"ABC"]).why.startswith("Choose yourself.")


def test_bad_input_is_refused():
    game = mindgame.deal(2, seed=1)
    with pytest.raises(OutOfTurnError):
        mindgame.hint(game.view(1 - game.turn))
    with pytest.raises(MalformedError, match="no seat 2"):
        mindgame.review(game.record(), seat=2)
    with pytest.raises(MalformedError, match="too long to review"):
        mindgame.review(replace(game.record(), moves=(Reveal(0),) * (MOST_MOVES + 1)))


def test_a_card_with_no_target_is_played_on_nobody():
    game = position("two-chi psychic-storm", "fire", rules=mindgame.Rules(cards=WISHES))
    move = Attack(0, "psychic-storm", 0, ("two-chi",))
    assert deed(game.view(0), move, "AB") == "play Psychic Storm for 2 Chi"
