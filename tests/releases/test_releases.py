"""What each release stored still opens, and what its manual showed still works."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
import sqlalchemy
from alembic import command
from alembic.config import Config
from sqlalchemy import select

from mindtable import arena, mindgame, mindwar
from mindtable.server.storage import database
from mindtable.server.storage.schema import results
from tests.releases import interface
from tests.support.effort import slow
from tests.support.helpers import run_cli
from tests.support.operating import everything_in
from tests.support.players import Browser, Person, refusal_on
from tests.support.records import ask_review, review_of, watch
from tests.support.serving import Player, names, problem, threaded_server, wait_for

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.txt"))
LAST_WITHOUT_DEVICES = Path(__file__).with_name("87d5ccb")
# They depend on who is looking, and when.
FLEETING = {"present", "clock"}
WORDING = {"why", "title"}
# Wrong results of a release, with the right ones.
CORRECTED = {
    "literature-from-a-replay.game": "literature",
    "outclassed.me.ratings.mind-game.rating": 989,  # a loss had gained
    "outclassed.me/games.games[0].rating": 989,
    "outclassed.me/form.mind-game.ratings[0]": 989,
    "zoe.me/games.games[0].unrated": "no-player",  # it had no rating, and did not say why
    "zoe.me/games.games[4].unrated": None,  # she left, which did cost rating
}
# Players whose only game should not have been rated, and why.
UNRATED = {"drawn": "rules", "twice": "twice"}
# What was taken out of the interface on purpose, with all that is under it.
REMOVED = (
    "POST /api/tables/{table}/transfer",
    "POST /api/tables/{table}/reclaim",
    "POST /api/tables/{table}/join: takes former",
    "POST /api/tables/{table}/knock: takes former",
)


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def having(name):
    """Runs a test for only the releases that could store such a thing."""
    found = [release for release in RELEASES if (release / name).exists()]
    return pytest.mark.parametrize("release", found, ids=lambda release: release.name)


def people_of(release, site):
    kept = read(release, "players") if (release / "players.json").exists() else {}
    return {who: Person(site, it["name"], it["player"], it["key"]) for who, it in kept.items()}


def assert_keeps(now, then, where=""):
    """All that was said is still said, though perhaps in other words. Fields may be added."""
    if isinstance(then, dict):
        # A card's or a notice's `text` is made from its other fields.
        for name in then.keys() - FLEETING - WORDING - {"kind" in then and "text"}:
            assert name in now, f"{where}.{name} is gone"
            if not (name == "notes" and then[name] is None):
                assert_keeps(now[name], then[name], f"{where}.{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for place, pair in enumerate(zip(now, then, strict=True)):
            assert_keeps(*pair, f"{where}[{place}]")
    else:
        assert now == CORRECTED.get(where, then), where


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


def restore(release, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((release / "database.sql").read_text(encoding="utf-8"))
    return path


def restore_to_postgresql(path, url):
    """The same rows, in the schema that the release's migrations made."""
    old = sqlalchemy.create_engine(database.locate(str(path)))
    new = sqlalchemy.create_engine(database.locate(url))
    with old.begin() as source, new.begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(database.MIGRATIONS))
        command.upgrade(config, source.scalar(sqlalchemy.text("SELECT * FROM alembic_version")))
        schema = sqlalchemy.MetaData()
        schema.reflect(source)
        for table in schema.sorted_tables:
            for column in table.columns:
                if isinstance(column.type, sqlalchemy.JSON):
                    column.type = sqlalchemy.JSON(none_as_null=True)
            rows = source.execute(table.select()).mappings().all()
            if rows and table.name != "alembic_version":
                target.execute(table.insert(), [dict(row) for row in rows])
    old.dispose()
    new.dispose()
    return url


@pytest.fixture(params=["sqlite", slow("postgresql")])
def released(request, release, tmp_path, new_database):
    """The release's database."""
    where = restore(release, tmp_path / "released")
    if request.param == "postgresql":
        where = restore_to_postgresql(where, new_database("postgresql"))
    return where


@pytest.fixture
def upgraded(released):
    """Today's server, on that."""
    with threaded_server(released) as site:
        yield site


def test_a_released_database_opens_whole_and_its_games_go_on(release, released, upgraded):
    players = {}
    for name, kept in read(release, "tables").items():
        player = players[name] = Player(upgraded, kept["snapshot"]["table"], kept["token"])
        assert_keeps(player.look(), kept["snapshot"], name)
        if kept["snapshot"]["status"] == "over":
            assert_keeps(player.get("record").json(), read(release, f"records/{name}"), name)

    for name, kept in read(release, "replays").items():
        seen = watch(upgraded, kept["replay"], seat=0).json()
        del seen["frames"][len(kept["seat_0"]["frames"]) :]
        assert_keeps(seen, kept["seat_0"], name)
        if str(released).startswith("postgresql") and len(kept["review"]["moves"]) > 60:
            continue  # the coach would spend seconds on the same review as for SQLite
        # A better coach makes its review afresh, of the same moves.
        progress = ask_review(upgraded, kept["replay"]).json()
        if progress["stage"] == "done":
            assert_keeps(progress["review"], kept["review"], name)
        else:
            assert len(review_of(upgraded, kept["replay"])["moves"]) == len(kept["review"]["moves"])

    for player in players.values():
        table = player.look()
        if table["status"] == "lobby":
            player.post("start").raise_for_status()
        if table["paused"]:
            player.post("pause", paused=False).raise_for_status()
        elif table["status"] != "over":
            wait_for(lambda player=player, seq=table["seq"]: player.move()["seq"] > seq + 1)


def test_a_released_databases_finished_games_get_results_that_a_player_can_take_in(
    release, upgraded
):
    tables = read(release, "tables").values()
    finished = {it["snapshot"]["table"] for it in tables if it["snapshot"]["status"] == "over"}
    store = upgraded.app.state.registry.store

    def scored():
        return upgraded.run(store.transact(lambda c: {*c.scalars(select(results.c.table_id))}))

    assert finished
    wait_for(lambda: scored() >= finished)
    person = Person.new(upgraded, "Ada")
    person.post(
        "me/seats",
        seats=[{"table": it["snapshot"]["table"], "token": it["token"]} for it in tables],
    )
    owners = [it for who, it in people_of(release, upgraded).items() if who == "zoe"]
    assert {it["table"] for owner in (person, *owners) for it in owner.games} >= finished


@having("players.json")
def test_released_players_keep_their_keys_and_histories(release, upgraded):
    people = people_of(release, upgraded)
    assert people["deleted"].get("me").status_code == 401
    for who, kept in read(release, "players").items():
        if why := UNRATED.get(who):
            said = kept["said"]
            said["me"]["ratings"], said["me/form"]["mind-game"]["ratings"] = {}, []
            said["me/games"]["games"][0] |= {"rating": None, "unrated": why}
            assert people[who].read("me")["ratings"] == {}
        for path, said in kept["said"].items():
            assert_keeps(people[who].read(path), said, f"{who}.{path}")
        for game in people[who].games if kept["said"] else ():
            assert game["result"] != "loss" or game["rating"] is None or game["change"] < 0


@having("clubs.json")
def test_a_released_club_keeps_its_seasons(release, upgraded):
    people = people_of(release, upgraded)
    for name, club in read(release, "clubs").items():
        for season, page in club["seasons"].items():
            path, member = f"clubs/{club['link']}", people[club["seen_by"]]
            now, then = member.read(path, season=season), page["season"].pop("standings")
            assert_keeps(now, page, f"{name}.{season}")
            rows = {it["player"]: it for it in now["season"]["standings"]}
            assert len({it["name"] for it in rows.values()}) == len(rows)
            for old in (it for it in then if any(it["tally"].values())):
                row = rows[old["player"]]
                assert row["name"] in (old["name"], f"{old['name']} 2")
                assert row["tally"] == old["tally"]
                met = member.read(f"{path}/meetings", season=season, place=row["place"])
                met = {it["place"]: it for it in met}
                for other in old.get("others", ()):
                    if any(other["partners"].values()) or any(other["rivals"].values()):
                        assert_keeps(met[rows[other.pop("player")]["place"]], other)
        first = member.read(path, season=1)["season"]["standings"]
        regained = {it["name"]: (it["tally"]["wins"], it["tally"]["losses"]) for it in first}
        assert regained.items() >= {"Lea": (1, 0), "Rex": (1, 0), "Gus": (0, 1)}.items()
        assert people["removed"].post(f"clubs/{club['link']}/join").status_code == 403


@having("cases.json")
def test_released_players_tables_open_and_a_game_in_play_is_rated_at_its_end(release, upgraded):
    cases = read(release, "cases")
    for name, kept in cases.items():
        was_public = name.startswith("chatted") and release == LAST_WITHOUT_DEVICES
        token = next(iter(kept["tokens"].values())) if was_public else None
        if token:  # a spectator is no longer given the chat, nor the way on
            del kept["snapshot"]["seat"], kept["snapshot"]["can_chat"]
        seen = Player(upgraded, kept["table"], token).look(glance=1)
        assert_keeps(seen, kept["snapshot"], name)

    table, tokens = cases["rated-in-play"]["table"], cases["rated-in-play"]["tokens"]
    seats = [Player(upgraded, table, token) for token in tokens.values()]
    assert seats[0].look()["stake"] == {"no_gain": None, "no_loss": None}
    assert [seat.move() for seat in seats * 2][-1]["seq"] > cases["rated-in-play"]["snapshot"][
        "seq"
    ]
    Player(upgraded, table, tokens["bo"]).post("concede").raise_for_status()
    (game,) = people_of(release, upgraded)["ada"].read("me/games", table=table)["games"]
    assert (game["result"], game["unrated"], game["rating"] is None) == ("win", None, False)


@pytest.mark.parametrize("release", [LAST_WITHOUT_DEVICES], ids=lambda release: release.name)
def test_an_old_replay_link_opens_and_leads_only_its_own_players_onward(release, upgraded):
    cases, ada = read(release, "cases"), people_of(release, upgraded)["ada"]
    table, onward = cases["chatted"]["table"], cases["chatted-rematch"]["table"]
    stranger, device = Browser.new(upgraded, "Eve").at(table), Browser(upgraded)
    assert watch(upgraded, table).json()["replay"] == stranger.look()["replay"] != table
    assert [it for it in (onward, "Bad luck") if it in stranger.get().text] == []
    device.post("device/join", secret=ada.key, then="join", remembered=True).raise_for_status()
    assert device.at(table).look()["next"] == onward

    last = stranger.browser.at(onward)
    assert problem(last.post("knock", name="Eve")) == (409, "closed")
    tonight = device.at(onward).post("rematch", lobby=True).json()["table"]
    assert last.look()["next"] is None
    for invite in (tonight, cases["rated-in-play"]["table"]):
        assert stranger.browser.at(invite).post("knock", name="Eve").is_success

    # That key was never shown as a phrase, so replacing it signs no device out.
    with device.at(tonight).socket(Cookie="", **{"Mindtable-Player": ada.key}) as socket:
        socket.recv(30)
        device.post("me/key").raise_for_status()
        assert refusal_on(socket) == "signed_out"


@having("cases.json")
def test_a_player_is_erased_from_what_a_release_stored(release, upgraded, released):
    people, practice = people_of(release, upgraded), read(release, "cases")["practice-from-chatted"]
    seat, rating = Player(upgraded, practice["table"], None), people["ada"].rating
    assert "Bo" in names(seat)
    people["bo"].post("me/delete").raise_for_status()
    stored = everything_in(released).replace("Bad luck, Bo", "")
    assert re.findall(rf".{{0,80}}(?:\bBo\b|Said only at|{people['bo'].id})", stored) == []
    assert ("Ada" in names(seat), "Bo" in names(seat)) == (True, False)
    assert (people["ada"].rating, "Bad luck, Bo" in everything_in(released)) == (rating, True)


@having("cases.json")
@pytest.mark.parametrize("kind", ["sqlite", slow("postgresql")])
def test_neither_damaged_tables_nor_deleted_games_stop_an_upgrade(
    release, kind, tmp_path, new_database
):
    tables = {name: it["table"] for name, it in read(release, "cases").items()}
    garbage = "{" if kind == "sqlite" else "7"  # PostgreSQL takes only JSON
    damage = {
        "mind-war-played": ("rules", '{"limit": "x"}'),
        "mind-game-played": ("rules", garbage),
        "literature-played": ("departed", '[{"seat": -9, "reason": "left"}, 7]'),
        "called-off": ("departed", '[{"seat": 0, "reason": "left", "player": [1]}]'),
        "hinted": ("departed", garbage),
        "taken-back": ("opening", garbage),
    }
    where = restore(release, tmp_path / "released")
    with closing(sqlite3.connect(where)) as connection, connection:
        connection.execute("PRAGMA foreign_keys = ON")
        for name, (column, value) in damage.items():
            connection.execute(
                f"UPDATE tables SET {column} = ? WHERE id = ?", [value, tables[name]]
            )
        connection.execute("DELETE FROM seats WHERE table_id = ?", [tables["chatted"]])
        connection.execute(
            "DELETE FROM tables WHERE id = ?", [tables["mind-game-conceded-to-bots"]]
        )
    if kind == "postgresql":
        where = restore_to_postgresql(where, new_database(kind))
    with threaded_server(where) as site:
        people, kept = people_of(release, site), read(release, "players")
        assert problem(Player(site, tables["hinted"], None).get()) == (500, "damaged")
        assert Player(site, tables["rated-in-play"], None).look()["rated"]
        for who in ("ada", "bo"):
            now, then = people[who].read("me")["ratings"], kept[who]["said"]["me"]["ratings"]
            assert {it: now[it]["games"] for it in now} == {it: then[it]["games"] for it in then}
        assert now["mind-game"] == then["mind-game"]
        assert people["outclassed"].games[0]["rating"] == 989
        assert people["bo"].post("me/delete").is_success


def test_released_records_replay_to_the_same_end(release):
    for name, then in read(release, "records").items():
        replayed = run_cli("replay", release / "records" / f"{name}.json", "--json")
        assert_keeps(json.loads(replayed.stdout), then, name)


def test_a_released_card_set_reads_the_same_and_can_be_dealt(release):
    path = release / "cards.toml"
    listed = json.loads(run_cli("cards", path, "--json").stdout)
    assert_keeps(listed, read(release, "cards")["cards"])
    game = mindgame.deal(4, seed=1, rules=mindgame.Rules(cards=mindgame.load_cards(path)))
    game.play(mindgame.bot("regular", seed=1).choose(game.view(game.turn)))


@having("cards.csv")
def test_a_released_spreadsheet_of_cards_reads_the_same(release):
    listed = json.loads(run_cli("cards", release / "cards.csv", "--json").stdout)
    assert_keeps(listed, read(release, "cards")["csv"])


@having("league.json")
def test_a_released_leagues_journal_is_taken_up_where_it_ended(release, tmp_path):
    kept, played = read(release, "league"), []

    def resume(name):
        journal = shutil.copy(release / f"league-{name}.jsonl", tmp_path)
        return arena.league(
            **kept["arguments"], journal=journal, on_game=lambda done, *_: played.append(done)
        )

    assert_keeps(msgspec.to_builtins(resume("finished")), kept["standings"])
    assert played == []
    total = sum(pair.games for pair in resume("stopped").pairs)
    assert played == list(range(kept["stopped_after"] + 1, total + 1))


def broken(release, site):
    shown = (release / "interface.txt").read_text(encoding="utf-8").splitlines()
    found = interface.breaks(shown, interface.facts(site.http))
    return [it for it in found if not it.startswith(REMOVED)]


def test_what_a_released_manual_showed_still_holds(release, site):
    assert broken(release, site) == []


def without_flag(command, flag):
    def plant(patch):
        real = interface.typer.main.get_command(interface.app)
        parameters = real.commands[command].params
        parameters[:] = [it for it in parameters if flag not in it.opts]
        patch.setattr(interface.typer.main, "get_command", lambda _: real)

    return plant


def without_name(package, name):
    return lambda patch: patch.setattr(package, "__all__", set(package.__all__) - {name})


def replacing(owner, name, value):
    return lambda patch: patch.setattr(owner, name, value)


@pytest.mark.parametrize(
    ("plant", "caught"),
    [
        (without_name(mindgame, "read_cards"), "mindgame.read_cards(): takes text"),
        (without_name(mindgame, "Pickup"), None),
        (lambda patch: patch.delattr(mindwar.Game, "hand_size"), "Game.hand_size(): takes seat"),
        (lambda patch: patch.delattr(arena.Standings, "scores"), None),
        (without_flag("print", "--paper"), "print: takes --paper"),
        (replacing(mindwar, "bot", lambda level="regular", *, seed=None, mood=1: None), None),
        (
            replacing(mindwar, "bot", lambda level="regular", *, seed=None, mood: None),
            "bot(): needs mood",
        ),
        (
            replacing(mindwar, "bot", lambda level="regular", *, luck=None: None),
            "bot(): takes seed",
        ),
    ],
)
def test_the_guard_catches_the_loss_of_only_what_was_shown(plant, caught, site, monkeypatch):
    plant(monkeypatch)
    found = broken(LAST_WITHOUT_DEVICES, site)
    assert any(caught in it for it in found) if caught else found == []


def test_a_stored_game_may_be_reworded_but_what_people_wrote_may_not():
    notice, chat = {"kind": "joined", "text": "Ada came."}, {"name": "Ada", "text": "Hello"}
    assert_keeps(notice | {"text": "Ada is here."}, notice)
    with pytest.raises(AssertionError):
        assert_keeps(chat | {"text": "Hi"}, chat)
