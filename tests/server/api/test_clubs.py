"""Clubs."""

import csv

import pytest

from tests.support.players import Person, easy_deal, play_out, table_of
from tests.support.serving import problem


@pytest.fixture
def club(still, rig):
    """Its path, and four members, of whom the first owns it."""
    rig(easy_deal())
    people = [Person.new(still, name) for name in ("=Ada()", "Bo;@x", "Cy", "Di")]
    path = "clubs/" + people[0].post("clubs", name="Tuesdays").json()["link"]
    for member in people[1:]:
        member.post(f"{path}/join").raise_for_status()
    return path, people


def play(club, people):
    host = table_of(people, club=club.removeprefix("clubs/"))[0]
    play_out(host)
    return host


def wins(person, path, **params):
    rows = person.read(path, **params)["season"]["standings"]
    return {row["name"]: row["tally"]["wins"] for row in rows}


def test_standings_count_the_clubs_games_by_season_with_partners_and_rivals(club):
    path, (ada, bo, cy, di) = club
    host = play(path, [ada, bo, cy, di])
    host.table = host.post("rematch").json()["table"]
    assert [(it["table"], it["status"]) for it in bo.read(path)["tables"]] == [
        (host.table, "playing")
    ]
    host.post("end")
    play(path, [ada, cy, bo, di])
    play_out(table_of([di, cy, bo, ada])[0])
    assert wins(bo, path) == {ada.name: 2, bo.name: 1, "Cy": 1, "Di": 0}
    season = bo.read(path)["season"]
    met = {it["player"]: it for it in season["standings"][0]["others"]}
    assert (met[cy.id]["partners"]["wins"], met[cy.id]["rivals"]["wins"]) == (1, 1)
    assert (met[di.id]["rivals"]["wins"], len(season["games"]["games"])) == (2, 3)

    for _ in range(2):
        ada.post(f"{path}/settings", season=2).raise_for_status()
    play(path, [di, ada, cy, bo])
    assert (wins(bo, path)["Di"], wins(bo, path, season=1)["Di"]) == (1, 0)


def test_no_name_in_the_csv_can_begin_a_formula(club):
    path, people = club
    play(path, people)
    lines = people[1].get(f"{path}/standings.csv").content.decode("utf-8-sig").splitlines()
    assert list(csv.reader(lines))[1] == ["'=Ada()", "1", "1", "0", "0"]
    for delimiter in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))]


def test_only_members_see_a_club_or_start_its_tables(still, club):
    path, (ada, *_) = club
    play(path, [ada])
    stranger = Person.new(still, "Eve")
    assert stranger.read(path) == still.http.get(f"/api/{path}").json()
    assert (stranger.read(path)["season"], stranger.read(path)["tables"]) == (None, [])
    for route in ("games", "standings.csv"):
        assert problem(stranger.get(f"{path}/{route}")) == (403, "not_member")
    wish = {"game": "mind-war", "players": 4, "name": "Eve", "club": path.removeprefix("clubs/")}
    assert problem(stranger.post("tables", **wish)) == (403, "not_member")
    assert problem(stranger.get("clubs/guess")) == (404, "no_club")


def test_the_owner_renames_removes_replaces_the_link_and_hands_it_on(club):
    path, (ada, bo, cy, _) = club
    assert problem(bo.post(f"{path}/settings", name="Mine")) == (403, "not_owner")
    ada.post(f"{path}/settings", name="Fridays", remove=cy.id).raise_for_status()
    cy.post(f"{path}/leave")
    assert problem(cy.post(f"{path}/join")) == (403, "removed")
    assert problem(ada.post(f"{path}/settings", name="Lost", owner=cy.id)) == (409, "no_person")
    link = ada.post(f"{path}/settings", new_link=True, owner=bo.id).json()["link"]
    assert problem(bo.get(path)) == (404, "no_club")
    assert (bo.read("me")["clubs"], cy.read("me")["clubs"]) == (
        [{"link": link, "name": "Fridays"}],
        [],
    )
    assert bo.read(f"clubs/{link}")["owner"] == bo.id
