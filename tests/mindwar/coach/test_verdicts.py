from functools import cache

import pytest
from msgspec.structs import replace

from mindtable import MalformedError, OutOfTurnError, mindwar
from mindtable.core.reviews import summed_up
from mindtable.games import rulebook
from mindtable.mindwar import Ask, Claim, Lead, Odds, Rules
from tests.mindwar.coach.judging import COACH, hint_for, verdict_on
from tests.mindwar.positions import cards, court, high, miss, play_out, sneak, started, take
from tests.support.checking import SLIPS

LITERATURE = {"preset": "literature"}


@cache
def played(preset, players, seed, *levels):
    game = mindwar.deal(players, seed=seed, rules=Rules(preset=preset))
    bots = [mindwar.bot(levels[n % len(levels)], seed=seed + n) for n in range(players)]
    return play_out(game, bots).record()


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
    assert "being right is 33%" in verdict.why


def test_a_needless_long_shot_is_a_slip():
    game = mindwar.deal(6, seed=1)
    game.play(Lead(game.turn, game.turn))
    odds = Odds(game.view(game.turn))
    move = Claim(game.turn, min((it for it in odds.claim if odds.claim[it]), key=odds.claim.get))
    verdict = verdict_on(game, move)
    assert (verdict.verdict in SLIPS, verdict.reasons[0].kind) == (True, "gamble")
    assert "under 1%" in verdict.why
    assert verdict.loss >= 5


def test_a_hinted_move_is_best_even_when_it_fails():
    game, failures = mindwar.deal(4, seed=5), 0
    for _ in range(30):
        event = game.play(hint_for(game).move)
        failures += getattr(event, "hit", True) is False
    review = mindwar.review(game.record())
    assert failures > 3
    assert {move.verdict for move in review.moves} == {"best"}
    assert set(review.accuracy) - {None} == {100}


@pytest.mark.parametrize(
    ("move", "proof"),
    [
        (Claim(0, "gold"), "Fox took the Gold King at move 3"),
        (Claim(0, "ruby"), "Fox has a card of House Ruby, as the ask at move 4 shows"),
        (sneak(0, "silver", 1), "the Silver King is in Owl’s own hand"),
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


def test_naming_a_player_for_more_cards_than_they_have_is_a_blunder():
    game = started("gold-king", "gold-queen", "gold-dragon", "gold-prince", "", "", "", "")
    take(game, 1, "gold-queen")
    miss(game, 3, "gold-dragon")
    miss(game, 0, "gold-dragon")
    verdict = verdict_on(game, sneak(0, "topaz", 1))
    assert verdict.verdict == "blunder"
    assert "names Fox for more cards than Fox has" in verdict.why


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
    advice = hint_for(game)
    assert advice.move == Claim(0, "iron")
    assert [it.kind for it in advice.reasons] == ["wins"]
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
        assert verdict_on(game, sound).verdict not in SLIPS
    for _ in range(3):
        game.play(hint_for(game).move)
    assert (game.winner, game.reason) == ("dawn", "realm")


def test_a_repeat_that_ends_the_game_in_defeat_is_a_slip():
    hands = "gold-king gold-queen", "gold-prince iron", "", "gold-dragon gold-wizard"
    game = started(*hands, limit=1)
    miss(game, 1, "gold-dragon")
    claim(game, "iron")
    take(game, 0, "gold-king")
    miss(game, 0, "gold-wizard")
    verdict = verdict_on(game, Ask(0, 1, "gold-king"))
    assert (verdict.verdict in SLIPS, verdict.reasons[0].kind) == (True, "ends-game")
    assert game.check(hint_for(game).move) != verdict.played


def test_sure_hits_that_use_up_the_asks_do_not_pass_up_a_win():
    own = f"iron {high('ruby')} ruby-princess gold-king gold-queen"
    game = started(own, "ruby-wizard ruby-dragon", "silver copper", "gold-prince gold-wizard")
    for house in ("silver", "copper"):
        claim(game, house)
    miss(game, 3, "ruby-wizard")
    miss(game, 0, "gold-dragon")
    miss(game, 3, "ruby-dragon")
    claim(game, "gold")
    assert hint_for(game).move == Claim(0, "iron")
    assert verdict_on(game, Ask(0, 1, "ruby-wizard")).verdict == "good"
    take(game, 1, "ruby-wizard ruby-dragon")
    claim(game, "iron")
    assert game.winner == "dawn"


def test_each_hopeless_ask_costs_accuracy():
    game = started("gold-king gold-queen ruby-king", "gold-prince", "", "gold-dragon ruby-queen")
    miss(game, 1, "gold-dragon")
    take(game, 0, "gold-king")
    for _ in range(4):
        miss(game, 0, "gold-dragon")
        miss(game, 1, "gold-dragon")
    review = mindwar.review(game.record(), seat=0)
    hopeless = [it for it in review.moves if it.chance == 0]
    assert [it.verdict in SLIPS for it in hopeless] == [True] * 4
    assert review.accuracy[0] < 70


def test_each_slip_takes_a_share_of_accuracy_and_a_forced_move_counts_for_nothing():
    game = started("", "", "", "")
    record, book = game.record(), rulebook("mind-war")
    (lead,) = mindwar.review(record).moves
    assert lead.forced

    def accuracy(*grades):
        made = [replace(lead, verdict=it, forced=False) for it in grades]
        return summed_up(book, record, [lead, *made]).accuracy[0]

    assert (accuracy(), accuracy("best", "good")) == (None, 100)
    assert [accuracy("best", slip) for slip in SLIPS] == [90, 80, 70]
    assert accuracy("mistake", "blunder") == accuracy("mistake", "blunder", *["best"] * 50) == 56


def test_a_review_has_a_chart_and_three_turning_points():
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
    assert len(review.turning_points) == 3
    gains = [
        (dawn[number] - dawn[number - 1]) * (-1) ** event.seat
        for number, event in enumerate(game.view(None).events, 1)
        if not getattr(event, "hit", True)
    ]
    assert sum(gains) < max(gains) <= 0, "a miss is no gain for its own team"
    for point in review.turning_points:
        team, line = (
            ("Dawn", dawn) if dawn[point.number] > dawn[point.number - 1] else ("Dusk", dusk)
        )
        rise = f"from {line[point.number - 1]:.0%} to {line[point.number]:.0%}."
        assert point.why.endswith(f"{team}’s chance of winning rose {rise}")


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
    endless = replace(game.record(), moves=(Lead(0, 0),) * (COACH.most_moves + 1))
    with pytest.raises(MalformedError, match="2,001 moves, and the limit is 2,000"):
        mindwar.review(endless)
