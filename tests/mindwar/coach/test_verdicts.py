import re
from functools import cache
from itertools import islice, pairwise
from statistics import fmean

import pytest
from mindtable.mindwar.coach.faults import known_wrong
from mindtable.mindwar.coach.reviews import MOST_MOVES
from mindtable.mindwar.coach.situation import Situation
from msgspec.structs import replace

from mindtable import MalformedError, OutOfTurnError, mindwar
from mindtable.core.coaching import Mark, Verdict, accuracies
from mindtable.mindwar import Ask, Claim, Lead, Odds, Rules
from mindtable.mindwar.coach.verdicts import mark
from mindtable.mindwar.engine.cards import HOUSE_OF
from tests.mindwar.positions import cards, court, miss, play_out, sneak, started, take
from tests.mindwar.wild import positions

NAMES = tuple(f"Seat {seat}" for seat in range(8))
LITERATURE = {"preset": "literature"}


@cache
def played(preset, players, seed, *levels):
    game = mindwar.deal(players, seed=seed, rules=Rules(preset=preset))
    bots = [mindwar.bot(levels[n % len(levels)], seed=seed + n) for n in range(players)]
    return play_out(game, bots).record()


def verdict_on(game, move):
    """The verdict on a move, as a review of the game so far and that move gives it."""
    record = game.record()
    return mindwar.review(replace(record, moves=(*record.moves, move)), move.seat).moves[-1]


def claim(game, house):
    seat = game.turn
    named = game.rules.preset == "literature"
    holders = {
        card: n for n, hand in enumerate(game.hands) for card in hand if card in cards(house)
    }
    game.play(Claim(seat, house, holders if named else None))


@pytest.mark.parametrize("preset", ["mind-war", "literature"])
def test_hints_and_verdicts_stay_the_same_when_unseen_cards_are_swapped(preset):
    record, swapped = played(preset, 4, 3, "regular", "novice"), 0
    for at in (0, 6, 13, 22):
        game, move = mindwar.replay(record, at), record.moves[at]
        other = Odds(game.view(move.seat)).imagine(at)
        swapped += other.hands != game.hands
        assert mindwar.hint(other.view(move.seat)) == mindwar.hint(game.view(move.seat))
        assert verdict_on(other, move) == verdict_on(game, move)
    assert swapped == 4


def test_a_risk_gets_the_same_words_whether_it_succeeds_or_fails():
    move = Claim(0, "gold")
    lucky = started(court("gold"), "", "gold-dragon", "")
    unlucky = started(court("gold"), "gold-dragon", "", "")
    assert lucky.view(0) == unlucky.view(0)
    verdict = verdict_on(lucky, move)
    assert verdict == verdict_on(unlucky, move)
    assert "Gold Dragon is with Dawn only 33% of the time" in verdict.why


def test_a_needless_long_shot_is_a_blunder_and_weighs_on_accuracy():
    game = mindwar.deal(6, seed=1)
    game.play(Lead(game.turn, game.turn))
    odds = Odds(game.view(game.turn))
    move = Claim(game.turn, min((it for it in odds.claim if odds.claim[it]), key=odds.claim.get))
    assert odds.chance(move) < 0.01
    verdict = verdict_on(game, move)
    assert (verdict.verdict, "needless gamble" in verdict.why) == ("blunder", True)
    it = Situation(game.view(game.turn), NAMES)
    assert mark(it, move).weight > 10 * mark(it, it.best.move).weight


def test_a_hint_says_why_it_leaves_a_sure_thing_and_never_names_its_reader():
    record, left = played("literature", 4, 3, "regular", "novice"), 0
    for at in range(1, len(record.moves), 2):
        game = mindwar.replay(record, at)
        view = game.view(game.turn)
        hint, odds = mindwar.hint(view), Odds(view)
        assert f"Seat {view.seat}" not in hint.why
        if isinstance(hint.move, Ask) and any(it.chance == 1 for it in odds.split.values()):
            assert "is a sure claim, but" in hint.why
        elif isinstance(hint.move, Ask) and odds.chance(hint.move) < 1:
            asks = [
                Ask(view.seat, n, it) for n in view.legal.ask.targets for it in view.legal.ask.cards
            ]
            if any(odds.chance(ask) == 1 for ask in asks):
                left += 1
                assert "would be a sure hit" in hint.why
    assert left


def test_a_hinted_move_is_best_even_when_it_fails():
    game, failures = mindwar.deal(4, seed=5), 0
    for _ in range(30):
        event = game.play(mindwar.hint(game.view(game.turn)).move)
        failures += getattr(event, "hit", True) is False
    review = mindwar.review(game.record())
    assert failures > 3
    assert {move.verdict for move in review.moves} == {"best"}
    assert set(review.accuracy) - {None} == {100}


@pytest.mark.parametrize(
    ("move", "proof"),
    [
        (Claim(0, "gold"), "Seat 1 took the Gold King at move 3"),
        (Claim(0, "ruby"), "Seat 1 showed a Ruby card by asking at move 4"),
        (sneak(0, "silver", 1), "The Silver King is in Seat 0’s own hand"),
    ],
)
def test_a_declaration_that_the_seat_knew_to_be_wrong_is_a_blunder(move, proof):
    game = started(
        "gold-king gold-queen silver", "gold-prince ruby-king", "", "gold-dragon ruby-queen"
    )
    miss(game, 1, "gold-dragon")
    take(game, 0, "gold-king")
    miss(game, 0, "ruby-queen")
    verdict = verdict_on(game, move)
    assert verdict.verdict == "blunder"
    assert proof in verdict.why
    assert verdict.best != move


def test_a_wrong_claim_is_disproved_by_a_move_that_all_saw_where_there_is_one():
    shown = []
    for game in positions(6, 3, rules=Rules(**LITERATURE), levels=["regular"]):
        view = game.view(game.turn)
        hits = [it for it in view.events if getattr(it, "hit", False)]
        if not hits or not view.legal.claim or HOUSE_OF[hits[-1].card] in view.houses:
            continue
        it, house = Situation(view, NAMES), HOUSE_OF[hits[-1].card]
        mate = next(seat for seat in it.team if seat not in (it.seat, hits[-1].seat))
        shown += known_wrong(it, Claim(it.seat, house, dict.fromkeys(cards(house), mate)))
    assert len(shown) > 20
    assert not {step.kind for step in shown} & {"counted_out", "no_room"}


def test_one_slip_costs_at_most_a_third_of_accuracy():
    def marked(grade, loss, weight):
        return Mark(Verdict(number=1, seat=0, verdict=grade, best=None, why=""), loss, weight)

    record, blunder = mindwar.deal(4, seed=1).record(), marked("blunder", 0.9, 5)
    assert accuracies([blunder, marked("best", 0, 0.1)], record)[0] == 66.7
    assert accuracies([blunder], record)[0] == 0


def test_naming_a_player_for_more_cards_than_they_have_is_a_blunder():
    game = started("gold-king", "gold-queen", "gold-dragon", "gold-prince", "", "", "", "")
    take(game, 1, "gold-queen")
    miss(game, 3, "gold-dragon")
    miss(game, 0, "gold-dragon")
    verdict = verdict_on(game, sneak(0, "topaz", 1))
    assert verdict.verdict == "blunder"
    assert "It names Seat 1 for 6 cards, and Seat 1 has only 5" in verdict.why


def test_a_known_wrong_claim_is_a_blunder_even_once_the_game_is_decided():
    game = started(
        "low-clubs", "2-hearts 9-hearts 2-spades", "", "9-spades 2-diamonds", **LITERATURE
    )
    for house in ("low-hearts", "high-hearts", "low-spades", "high-spades", "low-diamonds"):
        game.play(Claim(0, house, dict.fromkeys(cards(house), 0)))
    assert list(game.houses.values()) == ["dusk"] * 5
    verdict = verdict_on(game, Claim(0, "low-clubs", dict.fromkeys(cards("low-clubs"), 2)))
    assert verdict.verdict == "blunder"


def test_throwing_away_a_certain_win_is_a_blunder():
    game = started("iron ruby-king", "", "gold silver", "copper")
    for house in ("gold", "silver"):
        claim(game, house)
    game.play(sneak(0, "copper", 3))
    advice = mindwar.hint(game.view(0))
    assert advice.move == Claim(0, "iron")
    assert "unites the realm of Stone" in advice.why
    verdict = verdict_on(game, Ask(0, 1, "ruby-queen"))
    assert (verdict.verdict, verdict.best) == ("blunder", advice.move)
    assert "certain win" in verdict.why
    assert verdict_on(game, advice.move).verdict == "best"


def test_a_certain_win_may_take_several_moves():
    game = started(
        f"iron {court('copper')} ruby-king", "copper-dragon", "gold silver", "", declare="own-turn"
    )
    for house in ("gold", "silver"):
        claim(game, house)
    miss(game, 3, "copper-dragon")
    miss(game, 0, next(it for it in game.legal.ask.cards if it not in game.hands[0]))
    assert verdict_on(game, Ask(0, 3, "ruby-queen")).verdict == "blunder"
    for sound in (Claim(0, "iron"), Ask(0, 1, "copper-dragon")):
        assert verdict_on(game, sound).verdict == "best"
    for _ in range(3):
        game.play(mindwar.hint(game.view(0)).move)
    assert (game.winner, game.reason) == ("dawn", "realm")


@pytest.mark.parametrize("preset", ["mind-war", "literature"])
def test_what_a_reason_calls_certain_is_true(preset):
    checked = 0
    for seed, players in enumerate((4, 6)):
        record = played(preset, players, seed, "novice", "regular", "master")
        game = mindwar.replay(record, 0)
        for move in record.moves:
            it, hands = Situation(game.view(move.seat), NAMES), game.hands
            holder = {card: seat for seat, hand in enumerate(hands) for card in hand}
            why = mark(it, move).verdict.why
            for seat, taken in re.findall(r"Seat (\d), who c(?:an|ould) take ([^.:]*)", why):
                for card in re.findall(r"[A-Z\d]\w* (?:of )?[A-Z]\w+", taken):
                    card = card.lower().replace(" of ", " ").replace(" ", "-")
                    assert holder[card] % 2 != int(seat) % 2
                    assert HOUSE_OF[card] in map(HOUSE_OF.get, hands[int(seat)])
                    checked += 1
            event = game.play(move)
            if why.startswith(("It is a sure hit", "It is sure to miss", "This cannot hit")):
                assert event.hit == why.startswith("It is a sure hit")
                checked += 1
    assert checked > 10


@pytest.mark.slow
def test_accuracy_ranks_the_levels():
    """All choose in the same positions: a level's own games differ by more than the levels do."""
    marks = {"master": [], "regular": [], "novice": []}
    for seed in range(10):
        bots = {level: mindwar.bot(level, seed=seed) for level in marks}
        for game in islice(positions(6, seed, levels=["regular"]), 0, None, 2):
            if not game.over:
                situation = Situation(game.view(game.turn), NAMES)
                for level, bot in bots.items():
                    marks[level].append(mark(situation, bot.choose(situation.view)))
    master, regular, novice = (fmean(accuracies(own, game.record())) for own in marks.values())
    assert master > regular > novice


def test_a_review_has_a_steady_chart_and_three_turning_points():
    record, calls = played("mind-war", 6, 1, "master"), []
    review = mindwar.review(record, progress=lambda *counts: calls.append(counts))
    total, game = len(record.moves), mindwar.replay(record)
    assert calls == [(done, total) for done in range(1, total + 1)]
    assert [(it.number, it.seat) for it in review.moves] == [
        (number, move.seat) for number, move in enumerate(record.moves, 1)
    ]
    dawn, dusk = (line.values for line in review.chart.lines)
    assert dawn == pytest.approx([1 - chance for chance in dusk])
    assert dawn[-1] == {"dawn": 1, "draw": 0.5, "dusk": 0}[game.winner]
    steps = [abs(after - before) for before, after in pairwise(dawn)]
    events = game.view(None).events
    misses = [step for step, it in zip(steps, events, strict=True) if not getattr(it, "hit", True)]
    assert fmean(misses) < 0.025
    assert len(review.turning_points) == 3
    assert steps.index(max(steps)) + 1 in [point.number for point in review.turning_points]


def test_one_seat_and_an_unfinished_game_get_the_same_verdicts():
    record = played("literature", 4, 3, "regular", "novice")
    longer = mindwar.review(replace(record, moves=record.moves[:30]))
    short = mindwar.review(replace(record, moves=record.moves[:20]), seat=1)
    assert short.moves == [it for it in longer.moves[:20] if it.seat == 1] != []
    assert [figure is not None for figure in short.accuracy] == [False, True, False, False]
    assert short.chart.lines[0].values == longer.chart.lines[0].values[:21]
    empty = mindwar.review(replace(record, moves=()))
    assert (empty.moves, empty.turning_points, empty.accuracy) == ([], [], [None] * 4)


def test_bad_input_is_refused():
    game = mindwar.deal(4, seed=1)
    with pytest.raises(OutOfTurnError):
        mindwar.hint(game.view((game.turn + 1) % 4))
    with pytest.raises(MalformedError, match="no seat 4"):
        mindwar.review(game.record(), seat=4)
    endless = replace(game.record(), moves=(Lead(0, 0),) * (MOST_MOVES + 1))
    with pytest.raises(MalformedError, match="2,001 moves, and the limit is 2,000"):
        mindwar.review(endless)


def test_a_move_that_could_be_known_to_fail_costs_accuracy_however_harmless():
    doomed = []
    for game in islice(positions(4, 2, levels=["regular"]), 8, 30):
        it = Situation(game.view(game.turn), NAMES)
        asks = (one.move for one in it.estimates if isinstance(one.move, Ask))
        if it.chance(it.best.move) and not it.decided:
            doomed += [mark(it, ask) for ask in asks if not it.chance(ask)]
    assert {one.loss for one in doomed if one.verdict.verdict == "good"} == {0.03}


def test_an_ask_is_at_worst_an_inaccuracy_against_advice_that_may_fail():
    grades = set()
    for game in islice(positions(4, 2, levels=["regular"]), 20, 60, 2):
        it = Situation(game.view(game.turn), NAMES)
        asks = (one.move for one in it.estimates if isinstance(one.move, Ask))
        if it.chance(it.best.move) < 1:
            grades |= {mark(it, ask).verdict.verdict for ask in asks}
    assert grades == {"best", "good", "inaccuracy"}
