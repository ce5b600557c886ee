import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from mindtable import MalformedError, OutOfTurnError, mindgame
from mindtable.mindgame import Attack, Meditate, Pick, Place, Reveal
from mindtable.mindgame.coach.words import deed
from tests.mindgame.coach.judging import COACH, hint_for, verdict_on
from tests.mindgame.positions import attack, played, position
from tests.mindgame.wild import WISHES, any_game, wildly
from tests.support.checking import SLIPS
from tests.support.effort import by_effort


def test_a_missed_win_is_a_blunder():
    game = position("fire water one | earth air", "two | zero")
    assert hint_for(game).move == Reveal(0)
    verdict = verdict_on(game, Meditate(0))
    assert (verdict.verdict, verdict.best) == ("blunder", Reveal(0))
    assert "certain win" in verdict.why
    assert verdict_on(game, Reveal(0)).verdict == "best"


@pytest.mark.parametrize(
    ("own", "reason"),
    [
        ("fire | water", "needs 4 Affinities, and has 2"),
        ("fire water dark | light", "both Dark and Light"),
    ],
)
def test_a_hopeless_revelation_is_a_mistake(own, reason):
    verdict = verdict_on(position(own, "two | zero"), Reveal(0))
    assert verdict.verdict in ("mistake", "blunder")
    assert reason in verdict.why


@pytest.mark.parametrize(
    ("rival", "move", "kind"),
    [
        ("two | zero", Attack(0, "snatch", 1, ("three",)), "overpays"),
        ("two", Attack(0, "skim", 1, ("one",)), "no-effect"),
        ("two | zero", Place(0, "wall", 1, ("three",)), "misplaced"),
        ("two | zero", Place(0, "leech", 0, ("one",)), "misplaced"),
        ("two | zero | decoy", Attack(0, "rip", 1, ("three",)), "blocked"),
    ],
)
def test_a_waste_is_told_whatever_it_costs(rival, move, kind):
    game = position(f"one three {move.card} | zero", rival)
    verdict = verdict_on(game, move)
    assert verdict.verdict != "best" or verdict.reasons[0].facts["how"] == "clears"
    assert verdict.reasons[0].kind == kind


def test_paying_more_than_the_cost_is_no_waste_when_nothing_smaller_is_in_hand():
    game = position("three snatch | zero", "two | zero")
    assert verdict_on(game, Attack(0, "snatch", 1, ("three",))).reasons[0].kind != "overpays"


def test_hints_and_verdicts_stay_the_same_when_unseen_cards_are_swapped():
    own, move = "one three rip snatch | fire", Attack(0, "snatch", 1, ("one",))
    rich, poor = position(own, "water air | earth"), position(own, "wall idler | skim")
    assert rich.view(0) == poor.view(0)
    assert mindgame.hint(rich.view(0)) == mindgame.hint(poor.view(0))
    assert verdict_on(rich, move) == verdict_on(poor, move)


def test_passing_up_an_affinity_is_a_slip():
    game = position("three rip | zero", "fire two | zero")
    attack(game, "rip", pay="three")
    assert "fire" in hint_for(game).move.cards
    verdict = verdict_on(game, Pick(0, ("two",)))
    assert verdict.verdict in SLIPS
    assert "leaves Fire behind" in verdict.why


def test_taking_an_affinity_is_no_slip():
    game = position("three rip | zero", "fire snatch two | zero")
    attack(game, "rip", pay="three")
    verdict = verdict_on(game, Pick(0, ("two", "fire")))
    assert (verdict.verdict in SLIPS, verdict.reasons[0].kind) == (False, "takes")


def test_dark_and_light_are_kept_apart():
    game = position("three rip dark | zero", "light two | zero")
    attack(game, "rip", pay="three")
    assert verdict_on(game, Pick(0, ("light",))).reasons[0].facts["how"] == "makes"
    assert verdict_on(game, Pick(0, ("two",))).reasons[0].facts["how"] == "avoids"
    rules = mindgame.Rules(cards=mindgame.load_cards("second-sight"))
    game = position("three-chi forget dark | light", "two-chi", rules=rules)
    verdict = verdict_on(game, Attack(0, "forget", 0, ("three-chi",), pick=("dark",)))
    assert verdict.reasons[0].facts["how"] == "ends"


def test_burying_a_rivals_affinity_is_not_told_as_finding_none():
    rules = mindgame.Rules(cards=mindgame.load_cards("classic"))
    game = position("three-chi forget", "fire two-chi", rules=rules)
    attack(game, "forget", pay="three-chi")
    assert "no Affinity" not in verdict_on(game, Pick(0, ("fire",))).why


def test_an_attack_into_a_mirror_is_said_to_turn_back():
    rules = mindgame.Rules(cards=mindgame.load_cards("second-sight"))
    game = position("three-chi dredge | fire water air", "two-chi | earth | mirror", rules=rules)
    own = verdict_on(game, Attack(0, "dredge", 1, ("three-chi",))).reasons[0]
    assert own.kind == "blocked"
    assert "back on its player" in own.text


def test_a_hinted_move_is_best():
    game = mindgame.deal(3, seed=5)
    for _ in range(30):
        game.play(hint_for(game).move)
    review = mindgame.review(game.record())
    assert {it.verdict for it in review.moves} == {"best"}
    assert review.accuracy == [100] * 3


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
        assert verdict.verdict == "best" or verdict.best == hint_for(then).move
    early = mindgame.review(replace(record, moves=record.moves[:20]), seat=1)
    assert early.moves == [it for it in review.moves[:20] if it.seat == 1]
    assert early.accuracy[0] is None


@pytest.mark.parametrize("seed", range(by_effort(1, 3)))
def test_any_card_set_is_reviewed_with_legal_advice(seed):
    game = any_game(seed, rounds=5)
    list(wildly(game, seed))
    for verdict in mindgame.review(record := game.record()).moves:
        sent = mindgame.read_move(to_builtins(verdict.best))
        assert mindgame.replay(record, verdict.number - 1).check(sent) == sent


def test_a_question_out_of_turn_and_a_choice_of_seats_get_hints():
    rules = mindgame.Rules(cards=WISHES)
    game = position("three-chi hypnosis", "fire one-chi", "one-chi", rules=rules)
    attack(game, "hypnosis", pay="three-chi")
    assert hint_for(game).why.startswith("Show Fire. Hypnosis says: “")
    game = position("two-chi body-swap", "| | oracle", "| | chatterbox", rules=rules)
    attack(game, "body-swap", pay="two-chi")
    assert hint_for(game).why.startswith("Choose ")


def test_bad_input_is_refused():
    game = mindgame.deal(2, seed=1)
    with pytest.raises(OutOfTurnError):
        mindgame.hint(game.view(1 - game.turn))
    with pytest.raises(MalformedError, match="no seat 2"):
        mindgame.review(game.record(), seat=2)
    with pytest.raises(MalformedError, match="too long to review"):
        mindgame.review(replace(game.record(), moves=(Reveal(0),) * (COACH.most_moves + 1)))


def test_a_card_with_no_target_is_played_on_nobody():
    game = position("two-chi psychic-storm", "fire", rules=mindgame.Rules(cards=WISHES))
    move = Attack(0, "psychic-storm", 0, ("two-chi",))
    assert deed(game.view(0), move, "AB") == "play Psychic Storm for 2 Chi"
