"""A card's question to a seat that is not on turn has its place in all that a table does."""

import json
from random import Random

import pytest
from msgspec import to_builtins

from mindtable import mindgame
from mindtable.games import read_record
from mindtable.server.config import read_outside_bots
from mindtable.server.live.presence import AFTER_REQUEST_SECONDS
from tests.arena.programs import program
from tests.mindgame.random_sets import any_set
from tests.mindgame.wild import any_move
from tests.support.operating import at, metrics, present
from tests.support.records import tried, upload, watch
from tests.support.serving import notices, on_turn, problem, threaded_server
from tests.support.wishes import WISHES, play, post, prepared, seated

HANDS = "hypnosis quiz psychic-storm", "fire water rip"
WAIT = 1000  # longer than a test lasts
FIRST_ON_OFFER = """
import json, sys
for line in sys.stdin:
    view = json.loads(line)
    pick, seat = view["legal"]["pick"], view["seat"]
    move = {"type": "pick", "cards": pick["cards"][:1]} if pick else {"type": "meditate"}
    move = {"draw": {"type": "draw", "stack": "chi"}, "start": {"type": "store", "card": "rip"},
            "pickup": {"type": "pickup", "source": "memory"}}.get(view["phase"], move)
    print(json.dumps(move | {"seat": seat}), flush=True)
"""


def due(person):
    view = person.spectator.look()["view"]
    return view["mover"], view["turn"]


def picks(person):
    return [it["seat"] for it in person.spectator.look()["view"]["events"] if it["type"] == "pick"]


def test_the_timer_runs_in_full_for_whoever_is_asked_and_a_bot_then_answers(own_site, clock, rig):
    ada, ben = seated(own_site, rig, *HANDS)
    with present(ada, ben):
        ada.post("pace", timer=WAIT)
        clock.advance(WAIT - 1)
        play(ada, "hypnosis", 1)
        assert ben.look()["clock"]["deadline"] == clock.time() + WAIT
        clock.advance(WAIT - 1)
        assert due(ada) == (0, 1)
        clock.advance(2)
        assert (picks(ada), notices(ada)[-1]) == ([1], "Ben ran out of time: a bot moved.")


def test_a_bot_answers_for_someone_who_is_away(own_site, clock, rig):
    ada, _, cy = seated(own_site, rig, *HANDS, "snatch skim probe")
    with present(ada, cy):
        ada.post("pace", grace=WAIT)
        clock.advance(AFTER_REQUEST_SECONDS)
        play(ada, "hypnosis", 1)
        clock.advance(WAIT - 1)
        assert picks(ada) == []
        clock.advance(2)
        assert picks(ada)[:1] == [1]
        assert [seat["stand_in"] for seat in ada.look()["seats"]] == [False, True, False]


def test_only_whoever_is_asked_may_answer_or_take_a_hint_and_never_with_chance(site, rig):
    ada, ben = seated(site, rig, *HANDS)
    ada.post("settings", hints=True).raise_for_status()
    play(ada, "hypnosis", 1)
    seq = ada.look()["seq"]
    assert problem(ada.post("moves", seq=seq, move={"type": "pick", "seat": 0}))[1] == "out_of_turn"
    assert problem(ada.post("hint"))[1] == "out_of_turn"
    move = ben.post("hint").raise_for_status().json()["move"]
    assert problem(ben.post("moves", seq=seq, move=move | {"chance": []})) == (422, "malformed")
    ben.post("moves", seq=seq, move=move).raise_for_status()


def test_a_question_outlasts_a_restart_and_a_late_no_is_not_taken_for_the_yes(tmp_path, rig):
    with threaded_server(tmp_path / "db") as site:
        ada, ben = seated(site, rig, *HANDS, then="earth monk")
        play(ada, "quiz", 1)
        post(ada, type="pick", cards=["earth"])
        post(ada, type="pick", cards=["rip"])
        before = ben.look()
    with threaded_server(tmp_path / "db") as site:
        ben = at(site, ben)
        assert ben.look()["view"] == before["view"]
        no = {"type": "pick", "seat": 1}
        ben.post("moves", seq=before["seq"], move=no | {"target": 1}).raise_for_status()
        for move, code in ((no | {"target": 1}, "already_applied"), (no, "stale")):
            assert problem(ben.post("moves", seq=before["seq"], move=move)) == (409, code)
        after = ben.look()["view"]
    with threaded_server(tmp_path / "db") as site:
        assert at(site, ben).look()["view"] == after, "the card that chance took is the same"


def asked_by_a_bot(site):
    """The replay of a game that stops at a question to seat 1, and a table at that point."""
    game = prepared(*HANDS, "snatch skim probe")
    for move in (lambda seat: mindgame.Draw(seat, "chi"), lambda it: mindgame.Store(it, "one-chi")):
        for seat in range(3):
            game.play(move(seat))
    game.play(mindgame.Attack(0, "psychic-storm", 0, ("two-chi",)))
    game.play(mindgame.Pick(0, ("quiz",)))
    return upload(site, game.record())


def test_a_replay_shows_a_question_and_can_be_tried_from_it_and_taken_back_to_it(still):
    replay = asked_by_a_bot(still)
    last = watch(still, replay, seat=1).json()["frames"][-1]
    assert (last["view"]["turn"], last["view"]["question"]["card"]) == (1, "psychic-storm")
    assert "quiz" not in json.dumps([last["view"], last["event"]])

    me = tried(still, replay, at=8, seat=1)
    post(me, type="pick", cards=["rip"])
    me.table = me.post("undo").raise_for_status().json()["table"]
    assert due(me) == (0, 1)
    post(me, type="pick", cards=["rip"])
    with present(me):
        me.post("skip", until="turn").raise_for_status()
        assert "quiz" in me.await_turn()["view"]["hand"]


def test_to_my_turn_stops_at_a_question_and_the_bots_then_pause_again(still):
    me = tried(still, asked_by_a_bot(still), at=7, seat=1)
    with present(me):
        me.post("skip", until="turn").raise_for_status()
        me.await_turn()
        assert due(me) == (0, 1)
        post(me, type="pick", cards=["rip"])
        live = still.run(still.app.state.registry.open(me.table))
        assert (due(me), live.hurried) == ((0, 2), False)


def test_an_outside_bot_is_asked_too(tmp_path, rig):
    (script := tmp_path / "bot.py").write_text(FIRST_ON_OFFER)
    bots = read_outside_bots([f"mind-game:scout={program('-S', script)}"])
    with threaded_server(tmp_path / "db", outside_bots=bots) as site:
        [ada] = seated(site, rig, *HANDS, people=1, bots="scout")
        play(ada, "hypnosis", 1)
        events = ada.await_turn()["view"]["events"]
        [pick] = [it for it in events if it["type"] == "pick"]
        assert (pick["facts"][0]["cards"], metrics(site)["covered_moves_total"]) == (["fire"], 0)


# Enough copies of a card that asks everyone for one to be played soon.
STORM = [{"by": "everyone", "do": "give", "on": "left"}, {"do": "take", "from": "hand"}]
SETS = {
    "wishes": WISHES.replace('Storm"\ncopies = 2', 'Storm"\ncopies = 30'),
    "random": {
        "cards": [
            *any_set(Random(3))["cards"],
            {"kind": "attack", "name": "Storm", "copies": 20, "cost": 1, "effect": STORM},
        ]
    },
}


@pytest.mark.parametrize("cards", SETS.values(), ids=SETS)
def test_each_socket_gets_its_own_seats_view_and_no_chance(site, seeded, monkeypatch, cards):
    monkeypatch.setattr("mindtable.server.live.table._CHANCE", chance := Random(1))
    people = site.full_table("mind-game", 3, rules={"cards": cards})
    viewers, sent = (people[0], people[0].spectator), {0: [], None: []}
    with viewers[0].socket() as mine, viewers[1].socket() as theirs:
        for seq in range(61):
            for seat, socket in ((0, mine), (None, theirs)):
                while not sent[seat] or sent[seat][-1].get("seq") != seq:
                    sent[seat].append(json.loads(socket.recv(30)))
            table = (person := on_turn(people)).look()
            move = any_move(mindgame.read_view(table["view"]), chance)
            person.post("moves", seq=seq, move=to_builtins(move)).raise_for_status()
    people[0].post("end").raise_for_status()
    record = read_record(people[0].get("record").content)[1]
    assert any(move.chance for move in record.moves)

    out_of_turn = 0
    for seat, messages in sent.items():
        assert '"chance"' not in json.dumps(messages)
        shown = {"events": []}
        for message in (it for it in messages if it.get("view")):
            events = shown["events"] + message["view"]["events"]
            shown |= message["view"] | {"events": events}
            view = mindgame.replay(record, len(events)).view(seat)
            assert shown == json.loads(json.dumps(to_builtins(view)))
            assert view.turn == seat or not (view.seen or view.legal.pick)
            out_of_turn += view.turn != view.mover
        hidden = [
            it for e in events for it in e["facts"] if seat not in it.get("witnesses", [seat])
        ]
        assert hidden
        assert all(it["cards"] is None for it in hidden)
    assert out_of_turn
