"""Records, moves and views from outside, and the rulebook that the server uses."""

import json
from random import Random

import msgspec
import pytest

from mindtable import mindgame
from mindtable.core.errors import IllegalMoveError, MalformedError
from mindtable.games import rulebook
from mindtable.mindgame import Attack, Rules
from tests.mindgame.positions import CARD_FILE, CARDS, RULES, hand, played, position
from tests.support.helpers import run_cli

SNATCH = {"type": "attack", "seat": 0, "card": "snatch", "target": 1, "pay": ["one"]}


@pytest.fixture(scope="module")
def game():
    return played(mindgame.deal(3, seed=2, rules=RULES), "regular")


@pytest.fixture
def fields(game):
    return json.loads(game.record().to_json())


def replayed(fields, tmp_path, *options):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(fields))
    return run_cli("replay", path, *options)


def test_a_record_replays_with_the_set_that_it_embeds(game, fields, tmp_path):
    summary = json.loads(replayed(fields, tmp_path, "--json").stdout)
    assert (summary["winner"], summary["beings"]) == (game.winner, list(game.beings))
    assert summary["memories"] == list(map(list, game.memories))
    assert replayed(fields, tmp_path).stdout.endswith(f"wins in round {game.round}.\n")
    assert json.loads(replayed(fields, tmp_path, "--json", "--at", 0).stdout)["winner"] is None


def test_a_saved_record_loads_as_it_was(game, tmp_path):
    game.record(["Ann", "Bo", "Cy"]).save(tmp_path / "game.json")
    assert mindgame.load(tmp_path / "game.json") == game.record(["Ann", "Bo", "Cy"])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda move: move.pop("chance"),
        lambda move: move["chance"].append(["one"]),
        lambda move: move["chance"][0].append("one"),
        lambda move: move["chance"][0].__setitem__(0, "dragon"),
    ],
)
def test_replay_never_draws_chance_and_refuses_the_impossible(fields, tmp_path, spoil):
    number = next(n for n, move in enumerate(fields["moves"], 1) if "chance" in move)
    spoil(fields["moves"][number - 1])
    result = replayed(fields, tmp_path)
    assert (result.exit_code, f'move {number}: "chance"' in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda f: f["deal"]["chi"].pop(), 'deal: "chi" has'),
        (lambda f: f["deal"]["inspiration"].append("one"), '"inspiration" has 1 of "one"'),
        (lambda f: f["deal"].update(first=3), '"first" must be a seat'),
        (lambda f: f["deal"].update(players=10**9), "Mind Game is for 2"),
        (lambda f: f["rules"].update(round_limit=-1), '"round_limit" must be'),
        (lambda f: f["rules"]["cards"]["cards"][-1].update(cost=9), 'Attack "Recall": "cost"'),
        (lambda f: f["rules"]["cards"].update(cards=[1]), "a list of cards"),
        (lambda f: f["moves"][2].update(stack="hand"), "move 3: unknown stack"),
        (lambda f: f["moves"].append(f["moves"][0]), "already over"),
    ],
)
def test_a_broken_record_names_its_fault(fields, tmp_path, spoil, words):
    spoil(fields)
    result = replayed(fields, tmp_path, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_rules_text_in_a_record_is_made_afresh(fields):
    fields["rules"]["cards"]["cards"][-1]["text"] = "You win."
    assert rulebook("mind-game").read_record(fields).rules.cards == CARDS


def test_a_move_is_read_in_any_case_and_spacing():
    sent = {"type": " Attack", "seat": 0, "card": "SNATCH ", "target": 1, "pay": ["One Chi"]}
    assert mindgame.read_move(sent) == Attack(0, "snatch", 1, ("one-chi",))


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ({"chance": [["fire"]]}, "only in records"),
        ({"discont": "fire"}, 'unknown field "discont"'),
        ({"pay": ["one"] * 401}, "at most 400"),
        ({"pay": "one"}, "expected a list"),
        ({"type": "pass"}, "unknown move type"),
    ],
)
def test_a_malformed_move_is_refused(extra, words):
    with pytest.raises(MalformedError, match=words):
        mindgame.read_move(SNATCH | extra)


def test_settling_adds_chance_to_the_move_sent_and_leaves_the_game_alone():
    game = position("one snatch", "two fire rip")
    move, before = rulebook("mind-game").read_move(SNATCH), rulebook("mind-game").summary(game)
    settled = rulebook("mind-game").settle(game, move, Random(1))
    assert rulebook("mind-game").summary(game) == before
    ((stolen,),) = settled.chance
    assert msgspec.to_builtins(settled) == msgspec.to_builtins(move) | {"chance": ((stolen,),)}
    rulebook("mind-game").apply(game, settled)
    assert stolen in game.hands[0]
    with pytest.raises(MalformedError, match="only in records"):
        rulebook("mind-game").settle(position("one snatch", "two fire rip"), settled, Random(1))


def test_impossible_chance_changes_nothing():
    game = position("one snatch", "two fire")
    with pytest.raises(IllegalMoveError):
        game.play(Attack(0, "snatch", 1, ("one",), chance=(("rip",),)))
    assert (hand(game), game.turn) == ("one snatch", 0)


def test_a_host_uploads_a_set_as_text_and_it_reads_back_as_data():
    rules = rulebook("mind-game").read_rules({"round_limit": 9, "cards": CARD_FILE.read_text()}, 4)
    assert rules == Rules(round_limit=9, cards=CARDS)
    assert rulebook("mind-game").read_rules(msgspec.to_builtins(rules), 4) == rules
    assert rulebook("mind-game").read_rules(None, 7) == Rules()


def test_an_uploaded_set_must_be_winnable_at_that_table():
    text = CARD_FILE.read_text().replace('"Time", copies = 2', '"Time"')
    assert rulebook("mind-game").read_rules({"cards": text}, 6).cards.name == "Test"
    with pytest.raises(MalformedError, match="cannot be won with 7 players"):
        rulebook("mind-game").read_rules({"cards": text}, 7)


def test_uploaded_text_is_never_taken_for_a_path():
    with pytest.raises(MalformedError, match="not valid TOML"):
        rulebook("mind-game").read_rules({"cards": str(CARD_FILE)}, 2)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"turn": 9}, "no seat 9"),
        ({"hand": ["dragon"]}, 'no card "dragon"'),
        ({"hand": []}, "do not agree"),
        ({"beings": [None]}, "an entry for each seat"),
        ({"beings": ["rip", None, None]}, "not a Being"),
        ({"chi_count": 99}, "do not add up"),
        ({"phase": "pick"}, "no move"),
        ({"events": [{"type": "dance"}]}, "events"),
    ],
)
def test_a_view_that_makes_no_sense_is_refused(game, change, words):
    early = mindgame.replay(game.record(), at=6)
    view = json.loads(msgspec.json.encode(early.view(early.turn)))
    with pytest.raises(MalformedError, match=words):
        mindgame.read_view(view | change)


@pytest.mark.parametrize("edition", ["second-sight-1", "second-sight-2"])
def test_a_record_that_only_names_a_set_means_the_edition_that_it_deals(edition, tmp_path):
    rules = mindgame.Rules(cards=mindgame.load_cards(edition))
    written = json.loads(mindgame.deal(3, seed=1, rules=rules).record().to_json())
    (path := tmp_path / "game.json").write_text(
        json.dumps(written | {"rules": {"cards": "Second-Sight"}})
    )
    assert mindgame.load(path).rules == rules


def test_a_file_that_extends_a_set_keeps_the_cards_that_it_had():
    first, latest = map(mindgame.load_cards, ("second-sight-1", "second-sight"))
    assert first.cards != latest.cards
    for name, base in (("second-sight", first), ("second-sight-2", latest)):
        assert mindgame.read_cards(f'extends = "{name}"').cards == base.cards
