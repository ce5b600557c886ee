import json
import subprocess
import sys

import pytest

from mindtable import mindwar
from mindtable.core.record import MAX_RECORD_BYTES
from tests.support.helpers import cases, run_cli


@pytest.fixture
def record():
    return cases("games")[0]["record"]


@pytest.fixture
def replay(tmp_path):
    def replay(content, *flags):
        path = tmp_path / "game.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return run_cli("replay", path, *flags)

    return replay


def refusal(result):
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1
    return result.stderr


def first(record, kind):
    return next((n, move) for n, move in enumerate(record["moves"], 1) if move["type"] == kind)


@pytest.mark.parametrize(
    ("how", "winners", "ending"),
    [
        ("conceded", [0, 2], "The game was conceded here, and N and S won."),
        ("called-off", [], "The game was called off here, and nobody won."),
    ],
)
def test_a_game_that_people_stopped_is_not_called_unfinished(replay, how, winners, ending):
    record = json.loads(mindwar.deal(4, seed=1).record(list("NESW")).to_json())
    told = replay(record | {"result": {"how": how, "winners": winners}}).stdout
    assert told.splitlines()[-1] == ending
    assert "unfinished" not in told


def test_a_game_is_told_in_sentences(replay):
    deck = mindwar.CARDS
    game = mindwar.Game([deck[:12], deck[12:24], deck[24:36], deck[36:]], toss=0)
    game.play(mindwar.Lead(0, 2))
    game.play(mindwar.Claim(2, "gold"))
    game.play(mindwar.Sneak(2, "iron", {f"iron-{rank}": 1 for rank in mindwar.RANKS}))
    game.play(mindwar.Claim(2, "ruby"))
    whole = "King, Queen, Prince, Princess, Wizard, Dragon"
    assert replay(game.record(list("NESW")).to_json().encode()).stdout.splitlines() == [
        "Mind War for 4 players.",
        "Dawn: N and S.",
        "Dusk: E and W.",
        "Dawn wins the toss.",
        "1. N passed the lead to S.",
        f"2. S claimed House Gold. Right! Dawn wins it. Held by N: {whole}.",
        f"3. S made a Sneak Attack on House Iron. Right! Dawn wins it. Held by E: {whole}.",
        f"4. S claimed House Ruby. Wrong! Dusk wins it. Held by W: {whole}.",
        "The game is unfinished. Houses won: Dawn 2, Dusk 1. W is to move.",
    ]


@pytest.mark.parametrize(
    ("covers", "ending"),
    [
        ("end-realm", "Dawn wins. Dawn united the realm of Stone by"),
        ("draw", "The game is a draw. Each team has 4."),
        ("end-limit", "The game is a draw. Play stalled for 6 repeated asks, so the Houses"),
    ],
)
def test_the_story_says_how_the_game_ended(replay, covers, ending):
    case = next(case for case in cases("games") if covers in case["covers"])
    assert replay(case["record"]).stdout.splitlines()[-1].startswith(ending)


def test_at_stops_after_that_many_moves(replay, record):
    start = json.loads(replay(record, "--at", 0, "--json").stdout)
    assert (start["turn"], start["houses"], start["winner"]) == (record["toss"], {}, None)
    assert list(map(set, start["hands"])) == list(map(set, record["deal"]))
    for beyond in (-1, len(record["moves"]) + 1):
        assert f"from 0 to {len(record['moves'])}" in refusal(replay(record, "--at", beyond))


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8"]
)
def test_a_record_reads_the_same_however_it_was_saved(replay, record, encoding):
    record["names"][0] = "Zoë 🐉"
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert replay(text.encode(encoding)).stdout == replay(record).stdout != ""


@pytest.mark.parametrize(
    "typed",
    [str.upper, str.title, " {} ".format, lambda s: s.replace("-", " - "), "\u00a0{}\t".format],
)
def test_names_read_the_same_however_they_were_typed(replay, record, typed):
    text = json.dumps(record)
    for word in (*mindwar.CARDS, *mindwar.HOUSES, "mind-war", "turn-start", "ask"):
        text = text.replace(f'"{word}"', json.dumps(typed(word)))
    assert replay(text.encode(), "--json").stdout == replay(record, "--json").stdout != ""


def test_missing_options_take_their_defaults_and_writers_spell_them_out(tmp_path, record):
    (tmp_path / "in.json").write_text(json.dumps(record | {"rules": {"limit": 9}}))
    mindwar.load(tmp_path / "in.json").save(tmp_path / "out.json")
    rules = {"preset": "mind-war", "declare": "turn-start", "standoff": 20, "limit": 9}
    assert json.loads((tmp_path / "out.json").read_text()) == record | {"rules": rules}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "moves": "new"}, "format 2, a later one"),
        ({"format": "1"}, '"format" must be a whole number'),
        ({"game": "chess"}, 'unknown game "chess"'),
        ({"rules": {"standof": 3}}, 'unknown option "standof"'),
        ({"rules": {"limit": 0}}, '"limit" must be a whole number from 1 to 1,000, not 0'),
        ({"rules": {"standoff": True}}, '"standoff" must be a whole number'),
        ({"toss": -1}, "toss: there is no seat -1"),
        ({"toss": None}, '"toss": expected a whole number'),
        ({"names": ["One"]}, "there are 1 for 8 players"),
        ({"deal": [[]] * 5}, "4, 6 or 8 players, not 5"),
        ({"deal": [["gold-king"] * 12] * 4}, "the Gold King is dealt twice"),
        ({"deal": [["gold-king"]] * 4}, "seat 0 has 1 cards, but each gets 12"),
        ({"moves": [7]}, "move 1: a move must be a JSON object"),
    ],
)
def test_a_malformed_record_is_refused_with_its_cause(replay, record, change, cause):
    assert cause in refusal(replay(record | change))


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("ask", {"card": "ruby-dargon"}, 'unknown card "ruby-dargon": did you mean "ruby-dragon"?'),
        ("ask", {"card": ["x"]}, "unknown card a list"),
        ("ask", {"target": "2"}, '"target": expected a whole number, got text'),
        ("ask", {"target": -1}, "there is no seat -1"),
        ("ask", {"seat": 10**30}, "there is no seat 1000"),
        ("ask", {"type": "pass"}, 'unknown move type "pass"'),
        ("claim", {"house": "\x1b[2J"}, 'unknown House "\\u001b[2J"'),
        (
            "sneak",
            {"holders": {"gold-king": 1, "Gold King": 1}},
            '"holders" has the Gold King twice',
        ),
    ],
)
def test_a_bad_move_is_refused_with_its_number_and_cause(replay, record, kind, change, cause):
    number, move = first(record, kind)
    move.update(change)
    assert f"move {number}: {cause}" in refusal(replay(record))


def test_a_record_cut_anywhere_is_called_truncated(replay, record):
    data = json.dumps(record).encode()
    for length in range(1, len(data), 37):
        assert "truncated" in refusal(replay(data[:length]))
    third_move = data.index(json.dumps(record["moves"][2]).encode())
    assert "in move 3" in refusal(replay(data[: third_move + 9]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "must be a JSON object"),
        (b"{}", '"format" is missing'),
        (b"\x89PNG\r\n\x1a\n", "not valid UTF-8"),
        (b'{"format": 1,, }', "not valid JSON at line 1, column 14"),
        (b'{"format": 1, "format": 1}', 'the key "format" is repeated'),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "too many digits"),
    ],
    ids=range(8),
)
def test_what_is_not_a_record_is_refused(replay, data, cause):
    assert cause in refusal(replay(data))


def test_an_oversized_or_missing_file_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MAX_RECORD_BYTES + 1)
    assert "the limit is 32 MiB" in refusal(run_cli("replay", tmp_path / "huge.json"))
    assert "No such file" in refusal(run_cli("replay", tmp_path / "none.json"))


def test_a_name_cannot_steer_the_terminal(replay, record):
    record["names"][0] = "A\x1b[2J\nB"
    assert "Dawn: A\ufffd[2J\ufffdB," in replay(record).stdout


def test_a_failed_save_names_the_file_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError, match="folder"):
        mindwar.deal(seed=1).record().save(tmp_path / "folder")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


def test_replay_does_not_load_the_server(tmp_path, record):
    (tmp_path / "game.json").write_text(json.dumps(record))
    command = [sys.executable, "-X", "importtime", "-m", "mindtable", "replay", "game.json"]
    imports = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    assert "mindtable.mindwar.engine.game" in imports
    assert not any(heavy in imports for heavy in ("fastapi", "sqlalchemy", "uvicorn", "numpy"))
