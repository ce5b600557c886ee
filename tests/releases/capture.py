"""Keeps what a release writes, and what its manual shows, in a folder named for it.

At the released commit: `.venv/bin/python -m tests.releases.capture NAME`. First add to `_tables`
or to `community.py` whatever that release can store that the one before could not. Never edit a
folder afterwards.
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from mindtable import arena, mindgame, mindwar
from tests.releases import interface
from tests.releases.community import SEATS, Community
from tests.support.helpers import ROOT, run_cli
from tests.support.records import review_of, tried, upload, watch
from tests.support.serving import Player, served, wait_for

IN_BROWSER = ("mind-war-lobby", "literature-finished", *(f"{game}-playing" for game in SEATS))
LEAGUE = {"game": "mind-war", "bots": ["novice", "random", "regular"], "players": 4, "games": 4}


def capture(folder):
    (folder / "records").mkdir(parents=True)
    cards = _card_set(folder)
    with TemporaryDirectory() as scratch:
        _league(folder, Path(scratch) / "journal")
        path = Path(scratch) / "database"
        with served("--database", path, "--bot-delay", 0, "--no-rate-limits") as site:
            shown = interface.shown(interface.facts(site.http), interface.manual(ROOT))
            (folder / "interface.txt").write_text("\n".join(shown) + "\n")
            community = Community(site)
            community.live()
            tables = dict(_tables(site, cards))
            held = [{"table": tables[it].table, "token": tables[it].token} for it in IN_BROWSER]
            community.people["zoe"].post("me/seats", seats=held).raise_for_status()
            uploads = dict(_uploads(site, folder))
            tables |= _practice(site, uploads)
            finished = {name: it.table for name, it in tables.items() if "finished" in name}
            for name in finished:
                record = tables[name].get("record").raise_for_status()
                (folder / "records" / f"{name}.json").write_text(record.text)
            replays = {name: _replay(site, it) for name, it in (finished | uploads).items()}
            seen = {name: _table(player) for name, player in tables.items()}
            _write(folder / "cases.json", community.cases())
            _write(folder / "players.json", community.players())
            _write(folder / "clubs.json", community.clubs())
        with closing(sqlite3.connect(path)) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
    records = sorted(folder.glob("records/*.json"))
    _write(folder / "records.json", {it.stem: _printed("replay", it) for it in records})
    _write(folder / "tables.json", seen)
    _write(folder / "replays.json", replays)


def _card_set(folder):
    path = folder / "cards.toml"
    run_cli("cards", "--export", path)
    path.write_text(path.read_text().replace('name = "Second Sight"', 'name = "Æther"'))
    run_cli("cards", "classic", "--export", sheet := folder / "cards.csv")
    listed = {"cards": _printed("cards", path), "csv": _printed("cards", sheet)}
    _write(folder / "cards.json", listed)
    return path.read_text()


def _league(folder, journal):
    def stop(done, total, forfeit):
        if done == 6:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt):
        arena.league(**LEAGUE, seed=1, journal=journal, on_game=stop)
    shutil.copy(journal, folder / "league-stopped.jsonl")
    standings = arena.league(**LEAGUE, journal=journal)
    shutil.copy(journal, folder / "league-finished.jsonl")
    kept = {"arguments": LEAGUE, "stopped_after": 6, "standings": msgspec.to_builtins(standings)}
    _write(folder / "league.json", kept)


def _tables(site, cards):
    """Each by a name, as one of its people."""
    for game, players in SEATS.items():
        host = site.create(game, players, "Zoë", memory="assisted")
        host.post("bots", seat=1, level="novice").raise_for_status()
        host.post("chat", text="Ready? <b>🃏</b>").raise_for_status()
        yield f"{game}-lobby", host

        host = site.create(game, players, memory="assisted")
        host.post("start").raise_for_status()
        _play_until(host, 12)
        yield f"{game}-playing", host

        host = site.create(game, players)
        host.post("start", bots="novice").raise_for_status()
        host.play_out()
        yield f"{game}-finished", host
    rematch = host.post("rematch", lobby=True).raise_for_status().json()["table"]
    yield "rematch", Player(site, rematch, host.token)

    host = site.create("mind-game", 3, rules={"cards": cards}, memory="classic")
    host.post("start", bots="novice").raise_for_status()
    _play_until(host, 12)
    yield "own-cards", host

    host = site.create("literature", 6, rules={"deck": 54, "wrong_split": "opponents"})
    guest = host.invite("Guest")
    host.post("settings", hints=True).raise_for_status()
    host.post("pace", speed="fast", timer=3000, grace=0).raise_for_status()
    host.post("start").raise_for_status()
    host.spectator.post("knock", name="Latecomer").raise_for_status()
    guest.post("pause", paused=True).raise_for_status()
    yield "paused-with-a-latecomer", guest


def _uploads(site, folder):
    """Unfinished games that the library saved."""
    literature = mindwar.Rules(preset="literature")
    for name, package, game in [
        ("mind-war", mindwar, mindwar.deal(6, seed=1)),
        ("literature", mindwar, mindwar.deal(8, seed=2, rules=literature)),
        ("mind-game", mindgame, mindgame.deal(5, seed=3)),
    ]:
        bot = package.bot("regular", seed=1)
        for _ in range(20):
            game.play(bot.choose(game.view(game.turn)))
        game.record().save(folder / "records" / f"{name}-saved.json")
        yield f"{name}-upload", upload(site, game.record())


def _practice(site, uploads):
    player = tried(site, uploads["literature-upload"], at=10, seat=1)
    _play_until(player, 10)
    return {"literature-from-a-replay": player}


def _play_until(player, seq):
    """It stops on the player's turn, where no bot can move."""

    def ready():
        table = player.look()
        on_turn = table["view"]["turn"] == table["seat"]
        if on_turn and table["seq"] < seq:
            player.move()
        return on_turn and table["seq"] >= seq

    wait_for(ready)


def _table(player):
    return {"token": player.token, "snapshot": player.look()}


def _replay(site, replay):
    seen = watch(site, replay, seat=0).raise_for_status().json()
    del seen["frames"][25:]  # the record and the last snapshot vouch for the rest
    return {"replay": replay, "seat_0": seen, "review": review_of(site, replay)}


def _printed(*command):
    return json.loads(run_cli(*command, "--json").stdout)


def _write(path, value):
    lines = (
        f"{json.dumps(name)}: {json.dumps(it, ensure_ascii=False)}" for name, it in value.items()
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    capture(Path(__file__).with_name(sys.argv[1]))
