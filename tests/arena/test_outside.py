"""Outside bots, and that no process outlives a match."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from mindtable import arena
from mindtable.games import load_record
from tests.arena.programs import alive, pids, program, rogue
from tests.support.effort import slow
from tests.support.helpers import run_cli
from tests.support.serving import wait_for


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ("crash", "exited with status 1: KeyError: '\\x1b[2Jlost my cards'"),
        ("hang", "gave no move within 0.5 s"),
        ("flood", "printed a line of over 64 KiB"),
        ("rubbish", 'printed "hello \ufffd", which is not a move in JSON'),
        ("shapeless", "gave a malformed move: a move must be a JSON object"),
        ("illegal", "made an illegal move: "),
    ],
)
def test_a_bot_that_fails_forfeits_and_the_match_goes_on(how, words, tmp_path):
    limit = 0.5 if how == "hang" else 60
    options = ("--players", 4, "--games", 2, "--move-time", limit, "--workers", 1, "--json")
    done = run_cli("arena", "mind-war", rogue(how, tmp_path), "novice", *options)
    found = json.loads(done.stdout)
    assert (done.exit_code, found["losses"], found["forfeits"]) == (0, 2, {"a": 2, "b": 0})
    for number, fault in enumerate(found["faults"], 1):
        assert fault.startswith(f"game {number}, move ")
        assert words in fault
        assert fault in done.stderr
    wait_for(lambda: not any(map(alive, pids(tmp_path))))


def test_a_partners_forfeit_is_a_loss_and_its_record_is_saved(tmp_path):
    options = {"players": 4, "games": 1, "seed": 1, "save": tmp_path}
    result = arena.play("mind-war", "regular", "novice", partners=rogue("crash"), **options)
    assert (result.losses, result.forfeits["partners"]) == (1, 1)
    assert len(load_record(tmp_path / "game-1.json")[1].moves) == result.median_moves


@pytest.mark.parametrize(("reuse", "processes"), [(False, 8), (True, 2)])
def test_each_seat_has_a_process_that_hears_only_its_own_views(reuse, processes, tmp_path):
    bot = rogue("noisy", tmp_path)
    result = arena.play("mind-war", bot, "novice", players=4, games=4, seed=1, reuse_bots=reuse)
    assert (result.faults, len(pids(tmp_path))) == ((), processes)
    for path in tmp_path.iterdir():
        *lines, farewell = path.read_text().splitlines()
        views = [json.loads(line) for line in lines]
        assert farewell == "bye"
        assert all(view["turn"] == view["seat"] for view in views)
        assert len({view["seat"] // 2 for view in views}) <= 1


def test_a_reused_bot_starts_afresh_after_a_forfeit():
    result = arena.play("mind-war", rogue("crash"), "novice", games=4, seed=1, reuse_bots=True)
    assert ["KeyError" in fault for fault in result.faults] == [True] * 4


@pytest.mark.parametrize("game", ["literature", "mind-game"])
def test_the_bot_command_plays_as_its_level_does(game):
    options = {"players": 4, "games": 1, "seed": 2, "move_time": 60}
    options |= {"partners": "novice"} if game == "literature" else {}
    inside = arena.play(game, "novice", "novice", **options)
    outside = arena.play(game, program("-m", "mindtable", "bot", "novice"), "novice", **options)
    assert replace(outside, bots=inside.bots) == inside


@pytest.mark.parametrize(
    ("workers", "number"),
    [slow(1, signal.SIGINT), (1, signal.SIGTERM), (2, signal.SIGINT), slow(2, signal.SIGKILL)],
)
def test_a_stopped_match_leaves_no_process(workers, number, tmp_path):
    arguments = ["mind-war", rogue("hang", tmp_path), "novice", "--players=4", "--move-time=90"]
    with subprocess.Popen(
        [sys.executable, "-m", "mindtable", "arena", *arguments, f"--workers={workers}"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        try:
            wait_for(lambda: len(pids(tmp_path)) == 3 * workers)  # two bots, and a child of one
            family = [child.pid for child in psutil.Process(match.pid).children(recursive=True)]
            # A terminal signals the whole group.
            (os.killpg if number == signal.SIGINT else os.kill)(match.pid, number)
            assert match.communicate(timeout=30)[1].strip() == b""
            wait_for(lambda: not any(map(alive, family)))
        finally:
            with suppress(ProcessLookupError):
                match.kill()
    assert match.returncode != 0


def test_a_program_is_sent_the_whole_view(tmp_path):
    arena.play("literature", rogue("noisy", tmp_path), "novice", players=4, games=1, seed=1)
    heard = json.loads(max(map(Path.read_text, tmp_path.iterdir()), key=len).splitlines()[0])
    assert heard["rules"]["stop"] == "all"
