"""Exact odds agree with an independent referee, and with a list of every deal."""

import json
from collections import Counter
from itertools import product
from math import sqrt

import msgspec
import pytest

from mindtable import MalformedError, mindwar
from mindtable.mindwar import Ask, AskEvent, Claim, Odds, Rules, Sneak
from tests.mindwar.inference.brute_force import layouts
from tests.mindwar.positions import court, miss, started, take
from tests.mindwar.wild import positions
from tests.support.effort import by_effort
from tests.support.helpers import cases, run_cli

TABLES = {
    "mind-war-4": (4, Rules()),
    "mind-war-6": (6, Rules()),
    "literature-4": (4, Rules(preset="literature")),
    "literature-54": (6, Rules(preset="literature", deck=54)),
    "house-rules": (4, Rules(preset="literature", deck=54, declare="any-time")),
}


def close(value):
    return pytest.approx(value, abs=1e-9)


@pytest.mark.parametrize("case", cases("odds"), ids=lambda case: len(case["record"]["moves"]))
def test_the_command_gives_the_referees_odds(case, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(case["record"]))
    got = json.loads(run_cli("odds", path, "--seat", case["seat"], "--json").stdout)
    assert got["claim"] == close(case["expect"]["claim"])
    assert got["cards"] == {card: close(row) for card, row in case["expect"]["cards"].items()}


def every_deal(view):
    """Where the cards in play can be now, as {card: seat}, once for each deal."""
    houses = {h: cards for h, cards in view.rules.houses.items() if h not in view.houses}
    *firsts, last = [list(layouts(view, house)) for house in houses]
    fitting = {}
    for layout in last:
        fitting.setdefault(tuple(map(layout.count, range(view.players))), []).append(layout)
    cards = [card for house in houses.values() for card in house]
    for parts in product(*firsts):
        holders = sum(parts, ())
        left = tuple(count - holders.count(seat) for seat, count in enumerate(view.counts))
        for layout in fitting.get(left, ()):
            yield dict(zip(cards, holders + layout, strict=True))


def endgames(table, wanted):
    players, rules = TABLES[table]
    for seed in range(200):
        for game in positions(players, seed, rules):
            if game.over or len(rules.houses) - len(game.houses) != 2:
                continue
            deals = list(every_deal(view := game.view(seed % players)))
            if 8 <= len(deals) <= 30_000:
                yield view, deals
                wanted -= 1
            break
        if not wanted:
            return
    pytest.fail("too few endgames")


@pytest.mark.parametrize("table", TABLES)
def test_every_chance_in_an_endgame_is_its_share_of_the_deals(table):
    for view, deals in endgames(table, by_effort(1, 4)):
        odds, seat, seats = Odds(view), view.seat, range(view.players)
        assert odds.cards == {
            card: close([sum(deal[card] == n for deal in deals) / len(deals) for n in seats])
            for card in deals[0]
        }
        for house in odds.claim:
            cards = view.rules.houses[house]
            seen = Counter(tuple(deal[card] for card in cards) for deal in deals)
            for side, namings in ((seat % 2, odds.split), (1 - seat % 2, odds.sneak)):
                whole = {k: n / len(deals) for k, n in seen.items() if {s % 2 for s in k} == {side}}
                assert odds.chance(Claim(side, house)) == close(sum(whole.values()))
                assert (house in namings) == bool(whole)
                if whole:
                    chance, holders = namings[house]
                    assert chance == close(max(whole.values()))
                    assert chance == close(whole[tuple(holders.values())])
            assert odds.claim[house] == odds.chance(Claim(seat, house))
            for layout, count in seen.most_common(20):
                named = Sneak(seat, house, dict(zip(cards, layout, strict=True)))
                assert odds.chance(named) == close(count / len(deals))


@pytest.mark.parametrize("table", TABLES)
def test_the_sampler_draws_every_deal_of_an_endgame_evenly_and_no_other(table):
    for view, deals in endgames(table, by_effort(1, 2)):
        cards = [card for house in view.rules.houses.values() for card in house]
        drawn = Counter(map(bytes, Odds(view).sample(30 * len(deals), seed=1) + 1))
        assert set(drawn) == {bytes(deal.get(card, -1) + 1 for card in cards) for deal in deals}
        chi_squared = sum((count - 30) ** 2 / 30 for count in drawn.values())
        assert chi_squared < len(deals) + 5 * sqrt(2 * len(deals))


@pytest.mark.parametrize("players", [4, 6, 8])
def test_in_the_opening_samples_agree_with_the_odds(players):
    *_, game = zip(range(7), positions(players, 3, levels=["regular"]), strict=False)
    odds = Odds(game[1].view(0))
    drawn = odds.sample(20_000, seed=2)
    for column, row in zip(drawn.T, odds.cards.values(), strict=True):
        assert [(column == seat).mean() for seat in range(players)] == pytest.approx(row, abs=0.015)
    ours = (drawn % 2 == 0).reshape(len(drawn), -1, 6).all(axis=2).mean(axis=0)
    assert list(ours) == pytest.approx(list(odds.claim.values()), abs=0.015)


@pytest.mark.parametrize("table", TABLES)
def test_an_imagined_game_gives_the_same_view_and_so_the_same_odds(table):
    players, rules = TABLES[table]
    odds, other_deals = None, 0
    for number, game in enumerate(positions(players, 5, rules)):
        view = game.view(1)
        odds = Odds(view, odds)
        imagined = odds.imagine(seed=number)
        assert imagined.view(1) == view
        assert Odds(imagined.view(1)).report() == odds.report()
        other_deals += imagined.hands != game.hands
    assert other_deals > number / 2


def test_a_game_is_imagined_after_a_late_claim_by_a_player_with_no_ask_left():
    own = f"gold {court('silver')} ruby-king"
    game = started(own, "silver-dragon ruby-queen", "", "", lead=1)
    take(game, 0, "ruby-king")
    miss(game, 0, "ruby-prince")
    take(game, 1, "silver-dragon")
    game.play(Claim(0, "silver"))
    view = game.view(1)
    assert [Odds(view).imagine(seed).view(1) for seed in range(3)] == [view] * 3


def test_earlier_odds_of_another_game_do_no_harm():
    views = [game.view(0) for seed in (1, 2) for game in positions(4, seed)]
    for view, earlier in zip(views, reversed(views), strict=True):
        assert Odds(view, Odds(earlier)).cards == Odds(view).cards


def test_certainties_are_exactly_0_and_1():
    game = started(
        "ruby-king ruby-queen ruby-prince ruby-princess ruby-wizard", "gold-king", "", ""
    )
    miss(game, 1, "ruby-dragon")
    odds = Odds(game.view(3))
    assert odds.cards["ruby-dragon"] == (0, 0, 0, 1)
    assert odds.chance(Ask(3, 0, "ruby-dragon")) == odds.claim["ruby"] == 0
    assert Odds(started("ruby", "", "", "").view(0)).claim["ruby"] == 1


def test_bad_questions_are_refused():
    game = started("ruby", "", "", "")
    game.play(Claim(0, "ruby"))
    view = game.view(0)
    lies = tuple(AskEvent(seat, 0, "iron-king", False) for seat in (1, 2, 3))
    for question, complaint in [
        (lambda: Odds(game.view(None)), "the view of a seat"),
        (lambda: Odds(game), "expected a Mind War view"),
        (lambda: Odds(msgspec.structs.replace(view, events=lies)), "no deal agrees"),
        (lambda: Odds(view).chance(Ask(0, 1, "ruby-king")), "Ruby King is not in play"),
        (lambda: Odds(view).chance(Ask(0, 9, "iron-king")), "no seat 9"),
        (lambda: Odds(view).chance(Sneak(0, "iron", {})), "six cards of House Iron"),
        (lambda: Odds(view).together({"iron-king": [1], "gold-king": [1]}), "all of one House"),
        (lambda: Odds(view).sample(10**9), "from 0 to 1,000,000"),
    ]:
        with pytest.raises(MalformedError, match=complaint):
            question()


@pytest.mark.parametrize("preset", ["mind-war", "literature"])
def test_the_heat_map_shows_every_card_and_keeps_names_as_text(preset, tmp_path):
    game = mindwar.deal(4, seed=1, rules=Rules(preset=preset))
    game.record(["[b]Ada", "Bo", "Cy", "Di"]).save(tmp_path / "game.json")
    lines = run_cli("odds", tmp_path / "game.json", "--seat", 0).stdout.splitlines()
    assert "What [b]Ada knows" in lines[0]
    assert sum(line.split().count("100") for line in lines) == 12
    assert sum(line.split().count("33") for line in lines) == 36 * 3


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--seat", 4], "no seat 4"),
        (["--seat", -1], "no seat -1"),
        (["--seat", 0, "--at", 1], "0 to 0"),
    ],
)
def test_the_command_refuses_a_seat_or_move_that_is_not_there(flags, complaint, tmp_path):
    mindwar.deal(4, seed=1).record().save(tmp_path / "game.json")
    result = run_cli("odds", tmp_path / "game.json", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
