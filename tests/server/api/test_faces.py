"""A player's face: picked once, shown at their tables, and never the same as a neighbour's."""

from random import Random

from mindtable.server.api.client import WEB
from mindtable.server.model.faces import BOT_FACES, FACES, of_names, share_out
from mindtable.server.model.places import Seat
from tests.support.players import (
    Browser,
    admit,
    easy_deal,
    follow,
    lobby_of,
    play_out,
    table_of,
)


def faces(seat):
    return [it and it["face"] for it in seat.look(glance=1)["seats"]]


def pick(person, face):
    assert person.post("me", face=face).raise_for_status().json()["face"] == face


def unworn(seat):
    return next(face for face in FACES if face not in faces(seat))


def test_every_face_has_a_picture_and_every_picture_a_face():
    drawn = {file.stem for file in (WEB / "faces").iterdir()}
    assert drawn == {*FACES, *BOT_FACES, "moods-of-bots", "moods-of-people"}


def test_no_two_seats_look_alike_and_nobody_loses_a_face_in_play():
    for chance in map(Random, range(300)):
        few = [None, *FACES[:4]]
        worn = chance.sample([*FACES[:4], *[None] * 8], 8)
        seats = [Seat("Ann", player=str(n), face=face) for n, face in enumerate(worn)]
        picks = {str(n): face for n in range(8) if (face := chance.choice(few))}
        lobby, game = share_out(seats, picks), share_out(seats, picks, in_play=True)
        assert len({*lobby}) == len({*game}) == 8
        assert {face for n, face in enumerate(lobby) if picks.get(str(n)) == face} == {
            *picks.values()
        }
        assert all(game[n] in (face, picks.get(str(n))) for n, face in enumerate(worn) if face)


def test_a_game_at_no_table_has_faces_from_its_names():
    *people, fox = of_names(["Ann", "Ann", "Fox"])
    assert (fox, len({*people} & {*FACES})) == ("fox", 2)


def test_a_given_face_stays_with_its_person_until_someone_picks_it_in_the_lobby(site):
    ann, ben, cy = (Browser.new(site, name) for name in ("Ann", "Ben", "Cy"))
    host, guest = lobby_of([ann, ben])
    hers, his, *_ = faces(host)
    assert ann.read("me")["face"] is None
    guest.post("sit", seat=3).raise_for_status()
    host.post("rename", name="Anna").raise_for_status()
    assert faces(host) == [hers, None, None, his]

    pick(cy, hers)
    cy.sit(f"tables/{host.table}/join")
    pick(ben, hers)  # too late, at this table
    host.post("start").raise_for_status()
    given, *others = faces(host)
    assert others == [hers, "heron", his]
    assert given in {*FACES} - {hers, his}
    assert faces(ben.sit("tables", game="mind-war", players=4))[0] == hers


def test_a_face_shows_at_once_and_follows_its_player_to_the_replay_and_the_rematch(site, rig):
    rig(easy_deal())
    ann, ben, cy = (Browser.new(site, name) for name in ("Ann", "Ben", "Cy"))
    seats = host, _ = table_of([ann, ben])
    pick(ann.another_device(), hers := unworn(host))
    pick(cy, late := unworn(host))
    cy.sit(f"tables/{host.table}/knock")
    admit(host, 3).raise_for_status()
    assert faces(host)[::3] == [hers, late]
    before = faces(host)
    pick(cy, his := before[1])  # Ben keeps it, while this game lasts
    play_out(host)
    assert faces(host) == ann.read(f"replays/{host.look()['replay']}")["faces"] == before
    follow(seats)
    assert faces(host)[::3] == [hers, his]


def test_a_face_is_merged_downloaded_and_erased(site, rig):
    rig(easy_deal())
    ann, guest, ben = (Browser.new(site, name) for name in ("Ann", "Guest", "Ben"))
    pick(guest, "jester")
    guest.join(ann.code(), "merge").raise_for_status()
    assert ann.read("me/export")["me"]["face"] == "jester"
    host, other = table_of([ann, ben])
    play_out(host)
    assert faces(other)[0] == "jester"
    ann.post("me/delete").raise_for_status()
    assert faces(other)[0] == of_names(["Former player"])[0] != "jester"


def test_an_unknown_face_or_a_bot_s_is_refused_with_the_choices(site):
    ann = Browser.new(site, "Ann")
    for face in ("fox", "../icon", ""):
        refusal = ann.post("me", name="Anna", face=face)
        assert refusal.status_code == 422
        assert "must be one of: seer, wizard, " in refusal.json()["detail"]
    assert ann.read("me")["name"] == "Ann"
