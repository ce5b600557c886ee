"""Replays of tables and of uploaded records, and tables that start from them."""

import json

import msgspec
import pytest

from mindtable.games import GAMES, rulebook
from mindtable.server import limits
from mindtable.server.config import Rates
from tests.support.helpers import cases, run_cli
from tests.support.operating import at, with_bots
from tests.support.records import ask_review, played, send, tried, try_it, upload, watch
from tests.support.serving import names, problem, threaded_server


def plain(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("seat", [None, 1])
@pytest.mark.parametrize("name", GAMES)
def test_frames_add_up_to_every_view_and_every_hand(site, name, seat):
    record, book = played(name), rulebook(name)
    reel = watch(site, upload(site, record), **({} if seat is None else {"seat": seat})).json()
    assert len(reel["frames"]) == len(record.moves) + 1
    view, cards = {}, {}
    game = book.replay(record, 0)
    for number, frame in enumerate(reel["frames"]):
        if number:
            book.apply(game, record.moves[number - 1])
        view |= frame["view"]
        cards |= frame["cards"]
        truth = plain(game.view(seat, since=number))
        del truth["events"]
        assert view == truth | {"legal": plain(game.view(None, since=number).legal)}
        assert cards == plain(book.summary(game))
        if number:
            witness = record.moves[number - 1].seat if seat is None else seat
            assert frame["event"] == plain(game.view(witness, since=number - 1).events[0])
        if seat is not None:
            assert frame.get("notes") == plain(book.notes.taker()(game.view(seat)))
    assert reel["winners"] == list(book.winners(game))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_progress_has_no_replay_review_or_table(site, game):
    lobby, playing = site.create(game), site.full_table(game)[0]
    taken_up = tried(site, upload(site, played(game, length=5)), at=5)
    for table in (lobby.table, playing.table, taken_up.table):
        replies = [watch(site, table), watch(site, table, seat=0), ask_review(site, table)]
        replies.append(try_it(site, table, playing.headers))
        assert {problem(reply) for reply in replies} == {(409, "not_over")}


def test_a_finished_table_is_replayed_as_its_record_is(site):
    host = with_bots(site)
    host.play_out()
    again = send(site, host.get("record").content).json()["replay"]
    replay = host.look()["replay"]
    for link in (replay, host.table):
        assert watch(site, link).json() == watch(site, again).json() | {"replay": replay}
    assert tried(site, host.table, at=3).look()["seq"] >= 3


@pytest.mark.parametrize("replay", ["nothing", "a" * 16, "%00", "A" * 16])
def test_a_strange_link_has_no_replay(site, replay):
    replies = watch(site, replay), ask_review(site, replay), try_it(site, replay)
    assert {problem(reply) for reply in replies} == {(404, "no_replay")}


@pytest.mark.parametrize("seat", ["-1", "4", "x", ""])
def test_eyes_must_be_a_seats(site, seat):
    assert problem(watch(site, upload(site, played()), seat=seat)) == (422, "malformed")


def test_a_reply_is_compressed_only_on_request(site):
    path = f"/api/replays/{upload(site, played())}"
    packed, bare = (site.http.get(path, headers={"Accept-Encoding": it}) for it in ("gzip", ""))
    assert packed.json() == bare.json()
    assert packed.num_bytes_downloaded < bare.num_bytes_downloaded / 5


def test_a_game_has_one_link_however_its_file_was_saved(site):
    text = played(names=("Zoë", "<b>B</b>", "🦉", "D")).to_json()
    files = [text.encode(), text.encode("utf-8-sig"), text.replace("\n", "\r\n").encode("utf-16")]
    files.append(json.dumps(json.loads(text), indent=4, sort_keys=True).encode())
    (replay,) = {send(site, data).json()["replay"] for data in files}
    assert watch(site, replay).json()["names"] == ["Zoë", "<b>B</b>", "🦉", "D"]


def test_an_unfinished_record_has_no_winners(site):
    for length in (0, 7):
        reel = watch(site, upload(site, played(length=length))).json()
        assert (len(reel["frames"]), reel["winners"]) == (length + 1, None)


BAD_FILES = {
    "empty": b"",
    "picture": b"\x89PNG\r\n\x1a\n" * 9,
    "cut short": played().to_json()[:2000].encode(),
    "not a record": b'{"name": "cards"}',
    "later format": b'{"format": 2, "game": "mind-war"}',
    "other game": b'{"format": 1, "game": "chess"}',
    "too deep": b"[" * 100_000,
    "illegal": json.dumps(cases("illegal")[0]["record"]).encode(),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_in_the_words_of_the_command(site, tmp_path, name):
    (path := tmp_path / "game.json").write_bytes(BAD_FILES[name])
    reply = send(site, BAD_FILES[name])
    assert reply.status_code == 422
    assert run_cli("replay", path).stderr == f"mindtable: {path}: {reply.json()['detail']}\n"


def test_a_file_may_have_one_mebibyte(site):
    text = played().to_json()
    assert send(site, text.ljust(1 << 20)).status_code == 200
    reply = send(site, text.ljust((1 << 20) + 1))
    assert problem(reply) == (413, "too_large")
    assert reply.json()["detail"] == "the file is too large: the limit is 1 MiB"


def test_uploads_are_limited_for_each_address(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_AN_HOUR", 1)
    with threaded_server(tmp_path / "db", rates=Rates(tables_an_hour=9)) as site:
        upload(site, played())
        assert problem(send(site, played().to_json())) == (429, "too_many_uploads")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_tried_from_a_move_to_its_end(site, name):
    record, book = played(name), rulebook(name)
    start = len(record.moves) - 12
    seat = record.moves[start].seat
    player = tried(site, upload(site, record), at=start, seat=seat, bots="regular")
    table = player.look()
    assert (table["seq"], table["seat"], table["status"]) == (start, seat, "playing")
    assert table["view"] == plain(book.replay(record, start).view(seat))
    assert [it["bot"] for it in table["seats"]] == [
        None if number == seat else "regular" for number in range(4)
    ]
    player.play_out()
    assert player.get("record").json()["moves"][:start] == plain(record.moves[:start])
    assert watch(site, player.table).json()["names"][seat] == "Ada"
    assert player.post("rematch").status_code == 200


def test_a_long_game_that_was_tried_outlives_a_restart(any_database):
    record = played("mind-game", 7, length=450, level="random")
    with threaded_server(any_database, bot_delay=600) as site:
        player = tried(site, upload(site, record), at=450)
    with threaded_server(any_database, bot_delay=600) as site:
        assert at(site, player).look()["view"] == plain(
            rulebook("mind-game").replay(record).view(0)
        )


def test_trying_again_after_a_lost_reply_makes_one_table(site):
    replay, key = upload(site, played()), {"Idempotency-Key": "lost"}
    assert try_it(site, replay, key, at=4).json() == try_it(site, replay, key, at=4).json()


def test_bots_keep_the_names_that_a_table_allows(site):
    replay = upload(site, played(names=("Bo", "Ada", "x" * 99, "Di")))
    assert names(tried(site, replay)) == ["Ada", "Ada 2", "Heron", "Di"]


@pytest.mark.parametrize(
    "wish",
    [
        {"at": -1},
        {"at": len(played().moves)},
        {"at": 10**30},
        {"seat": -1},
        {"seat": 4},
        {"name": " "},
        {"bots": "genius"},
        {"bots": ["novice"]},
    ],
    ids=str,
)
def test_a_try_needs_a_move_left_a_seat_a_name_and_bots(site, wish):
    assert problem(try_it(site, upload(site, played()), **wish)) == (422, "malformed")


def test_literature_has_one_name_however_its_table_was_made(site):
    replay = upload(site, played("literature", length=5))
    seen = watch(site, replay).json()
    assert (seen["game"], seen["variant"]) == ("mind-war", "literature")
    by_preset = site.create("mind-war", rules={"preset": "literature"})
    from_replay = tried(site, replay, at=5)
    assert from_replay.look()["game"] == by_preset.look()["game"] == "literature"

    from_replay.play_out()
    from_replay.table = from_replay.post("rematch", lobby=True).json()["table"]
    for host in (by_preset, from_replay):
        host.post("settings", game="mind-war").raise_for_status()
        assert (host.look()["game"], host.look()["rules"]["preset"]) == ("mind-war", "mind-war")
