"""Balance reports, and the `balance` command."""

import json
from collections import Counter
from html.parser import HTMLParser

import pytest

from mindtable.mindgame import Rules, load_cards, read_cards
from mindtable.mindgame.balance import report as balance
from mindtable.mindgame.balance.as_data import as_json
from mindtable.mindgame.balance.findings import findings
from mindtable.mindgame.balance.playing import Result
from mindtable.mindgame.balance.tally import Tally
from mindtable.mindgame.cardsets.reading import built_in_text
from tests.support.effort import by_effort
from tests.support.helpers import run_cli

CLASSIC = Rules(cards=load_cards("classic"))
TRICK = "<img src=x onerror=alert(1)>[/b]&"


def summarise(results):
    tally = Tally(2)
    for result in results:
        tally.add(result, CLASSIC.cards)
    return balance.summarise(CLASSIC, tally)


def report(*options):
    result = run_cli("balance", "--workers", 1, "--json", *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture
def edited(tmp_path):
    """Muse does nothing, and it and the set have names that look like markup."""
    text = (
        built_in_text("classic")
        .replace("{ insight = 3 }", "{}")
        .replace('"Mindtable"', f'"{TRICK}"')
    )
    path = tmp_path / "edited.toml"
    path.write_text(text.replace('name = "Muse"', f'id = "muse"\nname = "{TRICK}"'))
    return path


def test_figures_are_counted_by_place_in_turn_order():
    results = [
        Result(10, 0, "muse", Counter({("rip", 0): 3, ("rip", 1): 1, ("muse", 0): 1})),
        Result(20, 1, None, Counter({("rip", 0): 2})),
        Result(30, 0, "muse", Counter()),
        Result(200, None, None, Counter({("rip", 1): 2})),
    ]
    found = summarise(results)
    assert (found.won.value, found.median_rounds.value) == (0.75, 25)
    assert [wins.value for wins in found.seat_wins] == [2 / 3, 1 / 3]
    rip, muse = found.cards["rip"], found.cards["muse"]
    assert (rip.plays.value, rip.played_in.value, rip.players_win.value) == (2, 0.75, 0.25)
    assert (muse.winners_with.value, found.cards["skim"].players_win) == (2 / 3, None)


def test_findings_name_only_what_is_beyond_doubt():
    results = [Result(9, 0, "muse", Counter()), Result(200, None, None, Counter())]
    few, many = (summarise(results * times) for times in (1, 100))
    told = "\n".join(findings(many))
    for words in ("Only 50% of games", "Player 1 in turn order wins 100%", "have Muse"):
        assert words in told
    assert findings(few) == []


def test_it_finds_the_card_that_ends_every_game_and_the_one_played_over_and_over():
    plays = Counter({("rip", 0): 2, ("snatch", 0): 15, ("snatch", 1): 16, ("muse", 1): 7})
    results = [Result(20, place, None, plays, 40, 20 + 4 * place, "rip", 3) for place in (0, 1)]
    found = summarise(results * 50)
    told = "\n".join(findings(found))
    assert "Rip is the last Attack of 100% of winners" in told
    assert "Snatch is played over and over: about 16 times a game" in told
    assert "Rip is played over" not in told
    plain = as_json(found)
    figures = ("median_largest_hand", "last_attack", "last_haul", "seat_gap")
    assert [plain[name] for name in figures] == [22, "rip", 3, 0]
    assert plain["being_turns"] == pytest.approx(7 / 40)


def test_a_pick_out_of_turn_is_no_turn_and_what_it_gives_is_the_attackers_haul():
    cards = read_cards(
        'chi = [{ name = "One", value = 1, copies = 20 }]\n'
        'affinity = [{ name = "Ice", copies = 6 }]\n'
        '[[attack]]\nname = "Toll"\ncopies = 20\ncost = 1\n'
        'effect = { by = "target", do = "give", only = "affinity" }'
    )
    results = [balance.play(Rules(cards=cards, round_limit=30), 2, 0, it) for it in range(10)]
    assert all(2 * it.rounds - it.turns in (0, 1) for it in results)
    assert {it.haul for it in results if it.last_attack} - {0} == {1}


def test_the_command_takes_a_built_in_set_and_a_level():
    found = report("second-sight", "--games", 2, "--bot", "Novice", "--against", "classic")
    assert (found["name"], found["level"]) == ("Second Sight", "novice")
    assert "snatch" in found["against"]["cards"]
    assert "unknown bot level" in run_cli("balance", "--bot", "oracle").stderr


def test_the_same_seed_gives_the_same_report_on_any_number_of_workers():
    ticks, games = [], by_effort(8, 40)
    alone = balance.measure(Rules(), 2, games, 3, workers=1)
    assert (
        balance.measure(Rules(), 2, games, 3, workers=2, on_game=lambda: ticks.append(1)) == alone
    )
    assert len(ticks) == games
    assert balance.measure(Rules(), 2, games, 4, workers=1).rounds != alone.rounds


@pytest.mark.slow
def test_the_built_in_set_plays_to_an_end_in_good_time():
    found = report("--players", 4, "--games", 60)
    assert (found["won"], len(found["seat_wins"])) == (1, 4)
    assert sum(found["seat_wins"]) == pytest.approx(1)
    assert 10 <= found["median_rounds"] <= 25
    assert found["plays_per_game"].keys() == {*load_cards().beings, *load_cards().attacks}


@pytest.mark.slow
def test_against_shows_what_an_edit_changed(edited):
    changes = report(edited, "--against", "built-in", "--players", 2, "--games", 60)["changes"]
    (muse,) = (c for c in changes if (c["card"], c["measure"]) == ("muse", "played_in"))
    assert (muse["clear"], muse["change"]["high"] < 0) == (True, True)


def test_a_set_against_itself_shows_no_change(edited):
    changes = report(edited, "--against", edited, "--players", 2, "--games", 5)["changes"]
    assert {(change["change"]["value"], change["clear"]) for change in changes} == {(0, False)}


def test_names_stay_text_and_the_page_needs_nothing_else(edited, tmp_path):
    page = tmp_path / "report.html"
    options = ("--against", "built-in", "--games", 3, "--workers", 1, "--html", page)
    result = run_cli("balance", edited, *options)
    assert result.stdout.startswith(TRICK)
    tags, text, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.handle_data = text.append
    parser.feed(page.read_text(encoding="utf-8"))
    assert TRICK in text
    assert "svg" in tags
    assert "Cannot tell yet" in text
    assert "Cannot tell yet" in result.stdout
    assert not {"img", "script", "link", "src", "href"}.intersection(tags)


def test_a_set_that_is_never_won_still_gets_a_report(tmp_path):
    path = tmp_path / "bare.toml"
    path.write_text(built_in_text("classic").partition("[[attack]]")[0])
    found = report(path, "--players", 7, "--games", 1, "--html", tmp_path / "report.html")
    assert (found["won"], found["median_rounds"], found["seat_wins"]) == (0, 200, [0] * 7)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--players", 8], "--players"),
        (["--games", 0], "--games"),
        (["--against", "missing.toml"], "missing.toml"),
        (["--html", "nowhere/report.html"], "nowhere"),
        (["small.toml", "--players", 7], "cannot be won with 7"),
        (["small.toml", "--html", "small.toml"], "would overwrite"),
    ],
)
def test_bad_input_is_refused_before_any_game(options, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(balance, "measure", None)
    text = built_in_text("classic").replace('[[affinity]]\nname = "Dream"\nemblem = "star"', "")
    (tmp_path / "small.toml").write_text(text)
    result = run_cli("balance", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
