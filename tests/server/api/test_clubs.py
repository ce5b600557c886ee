"""Clubs."""

import csv

import pytest
from sqlalchemy import event

from tests.support.players import Browser, Person, easy_deal, play_out, table_of
from tests.support.serving import problem, wait_for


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


def standings(person, path, **params):
    return {it["player"]: it for it in person.read(path, **params)["season"]["standings"]}


def meetings(person, path, whose, **params):
    rows = standings(person, path)
    players = {it["place"]: player for player, it in rows.items()}
    met = person.read(f"{path}/meetings", place=rows[whose.id]["place"], **params)
    return {players[it["place"]]: it for it in met}


def test_standings_count_the_clubs_games_by_season_with_partners_and_rivals(club):
    path, (ada, bo, cy, di) = club
    host = play(path, [ada, bo, cy, di])
    host.table = host.post("rematch").json()["table"]
    assert [(it["table"], it["status"]) for it in bo.read(path)["tables"]] == [
        (host.table, "playing")
    ]
    host.post("end"), bo.post(f"tables/{host.table}/end")
    play(path, [ada, cy, bo, di])
    play_out(table_of([di, cy, bo, ada])[0])
    assert wins(bo, path) == {ada.name: 2, bo.name: 1, "Cy": 1, "Di": 0}
    season = bo.read(path)["season"]
    met = meetings(bo, path, ada)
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
    assert ["'=Ada()", "1", "1", "0", "0", "Mind War"] in csv.reader(lines)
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
    assert [(it["link"], it["name"]) for it in bo.read("me")["clubs"]] == [(link, "Fridays")]
    assert cy.read("me")["clubs"] == []
    assert bo.read(f"clubs/{link}")["owner"] == bo.id


def tallies(person, path, **params):
    rows = person.read(path, **params)["season"]["standings"]
    return {it["place"]: it["games"] for it in rows}


@pytest.mark.parametrize("act", ["leave", "remove", "delete", "rename"])
def test_no_later_act_changes_a_seasons_standings(club, act):
    path, (ada, bo, cy, di) = club
    play(path, [bo, ada, cy, di])
    ada.post(f"{path}/settings", season=2)
    play(path, [ada, bo])

    def seasons():
        return [tallies(ada, path, season=it) for it in (1, 2)], meetings(ada, path, ada)

    before, met = seasons()
    who, route, body = {
        "leave": (bo, f"{path}/leave", {}),
        "remove": (ada, f"{path}/settings", {"remove": bo.id}),
        "delete": (bo, "me/delete", {}),
        "rename": (bo, "me", {"name": "Cy"}),
    }[act]
    who.post(route, **body).raise_for_status()
    after, still_met = seasons()
    assert (after, [*still_met.values()]) == (before, [*met.values()])
    name = {"delete": "Former player", "rename": "Cy 2"}.get(act, bo.name)
    assert wins(ada, path, season=1) == {name: 1, "Cy": 1, ada.name: 0, "Di": 0}
    assert (bo.id in [it["player"] for it in ada.read(path)["members"]]) == (act == "rename")


def test_a_removal_can_be_undone(club):
    path, (ada, bo, *_) = club
    ada.post(f"{path}/settings", remove=bo.id)
    assert (ada.read(path)["removed"][0]["player"], bo.read(path)["barred"]) == (bo.id, True)
    ada.post(f"{path}/settings", restore=bo.id).raise_for_status()
    assert (ada.read(path)["removed"], bo.read(path)["you"]) == ([], bo.id)


def test_guests_count_and_namesakes_and_emoji_are_shown_as_they_are(still, club):
    path, (ada, _, cy, _) = club
    namesake, guest = Person.new(still, "Cy"), Person.new(still, "🦊")
    namesake.post(f"{path}/join")
    play(path, [ada, cy, namesake, guest])
    assert wins(ada, path) == {ada.name: 1, "Cy 2": 1, "Cy": 0, "🦊": 0}
    assert [it["name"] for it in ada.read(path)["members"]][2:] == ["Cy", "Di", "Cy 2"]
    lines = ada.get(f"{path}/standings.csv").content.decode("utf-8-sig").splitlines()
    assert {row[0] for row in csv.reader(lines)} >= {"Cy", "Cy 2", "🦊"}


def test_standings_add_up_by_game_with_draws_and_games_that_both_lost(club):
    path, (ada, bo, cy, _) = club
    link = path.removeprefix("clubs/")
    play(path, [ada, bo])
    for seat in table_of([ada, bo, cy], "mind-game", 3, club=link)[:2]:
        seat.post("concede")
    seats = table_of([ada, bo], "mind-game", 2, club=link, rules={"round_limit": 1})
    wait_for(lambda: [seat.move() for seat in seats][-1]["status"] == "over")
    play(path, [ada])  # against bots alone, which does not count
    row = standings(ada, path)[ada.id]
    assert row["tally"] == {"wins": 1, "losses": 1, "draws": 1}
    assert row["games"]["mind-game"] == {"wins": 0, "losses": 1, "draws": 1}
    met = meetings(ada, path, ada, game="mind-game")[bo.id]
    assert (met["rivals"], met["outplayed"]) == ({"wins": 0, "losses": 0, "draws": 1}, 1)


def test_a_member_on_a_new_phone_gets_their_place_on_the_owners_word_and_it_can_go_back(
    still, club
):
    path, (ada, bo, cy, di) = club
    play(path, [cy, ada])
    new = Browser.new(still, "cý")
    assert new.read(path, name=new.name)["namesakes"] == [{"player": cy.id, "name": "Cy"}]
    assert problem(bo.post(f"{path}/join", member=cy.id)) == (409, "member")
    new.post(f"{path}/join", member=cy.id).raise_for_status()
    assert (new.read(path)["asked"], new.read(path)["season"]) == ("Cy", None)
    assert (ada.read("me")["clubs"][0]["asked"], bo.read(path)["claims"]) == (1, [])
    assert problem(di.post(f"{path}/admit", player=new.id)) == (403, "not_owner")

    ada.post(f"{path}/admit", player=new.id).raise_for_status()
    assert standings(new, path)[new.id]["tally"]["wins"] == 1
    assert (new.games, new.rating, len(di.read(path)["handovers"])) == ([], None, 1)
    assert (cy.read(path)["season"], cy.read("me")["clubs"][0]["lost"]) == (None, True)

    play(path, [ada, new])
    cy.post(f"{path}/retake").raise_for_status()
    assert standings(cy, path)[cy.id]["tally"] == {"wins": 1, "losses": 0, "draws": 0}
    assert problem(new.post(f"{path}/retake")) == (403, "not_member")


@pytest.mark.parametrize("deleted", [False, True])
def test_removing_an_impostor_leaves_the_place_and_its_name_to_its_member(still, club, deleted):
    path, (ada, _, cy, _) = club
    play(path, [cy, ada])
    zed = Browser.new(still, "Zed")
    zed.post(f"{path}/join", member=cy.id), ada.post(f"{path}/admit", player=zed.id)
    assert (wins(ada, path)["Cy"], ada.read(path)["handovers"][0]["name"]) == (1, "Cy")
    ada.post(f"{path}/settings", remove=zed.id).raise_for_status()
    if deleted:
        zed.post("me/delete").raise_for_status()
    assert not cy.read(path)["barred"]
    cy.post(f"{path}/retake").raise_for_status()
    assert wins(cy, path)["Cy"] == 1
    assert deleted or problem(zed.post(f"{path}/join")) == (403, "removed")


def test_a_place_that_was_handed_over_loses_the_name_of_a_player_who_is_deleted(still, club):
    path, (ada, _, cy, _) = club
    zed = Browser.new(still, "Zed")
    zed.post(f"{path}/join", member=cy.id), ada.post(f"{path}/admit", player=zed.id)
    cy.post("me/delete").raise_for_status()
    assert {it["name"] for it in ada.read(path)["members"]} & {"Cy", "Zed"} == {"Zed"}


def test_a_guest_or_the_owner_can_be_asked_after_too(still, club):
    path, (ada, *_) = club
    gus, new = Person.new(still, "Gus"), Browser.new(still, "Gus")
    play(path, [ada, gus])
    assert new.read(path, name="Gus")["namesakes"] == [{"player": gus.id, "name": "Gus"}]
    new.post(f"{path}/join", member=ada.id)
    assert new.read(path)["asked_owner"]
    new.post(f"{path}/join", member=gus.id), ada.post(f"{path}/admit", player=new.id)
    assert standings(new, path)[new.id]["tally"]["losses"] == 1


def test_the_owner_can_refuse_a_claim(still, club):
    path, (ada, _, cy, _) = club
    new = Browser.new(still, "Cy")
    new.post(f"{path}/join", member=cy.id)
    ada.post(f"{path}/admit", player=new.id, agree=False).raise_for_status()
    assert problem(ada.post(f"{path}/admit", player=new.id)) == (409, "not_waiting")
    assert (new.read(path)["asked"], new.read(path)["you"], cy.read(path)["you"]) == (
        None,
        None,
        cy.id,
    )


def test_a_merge_adds_two_places_together_in_the_running_season_alone(still, club):
    path, (ada, _, cy, _) = club
    guest = Browser.new(still, "Cy")
    guest.post(f"{path}/join")
    for season in (1, 2):
        ada.post(f"{path}/settings", season=season)
        play(path, [cy, ada]), play(path, [guest, ada])
    first = tallies(ada, path, season=1)
    guest.join(cy.key, "merge").raise_for_status()
    assert (wins(ada, path), tallies(ada, path, season=1)) == ({"Cy": 2, ada.name: 0}, first)
    assert len(ada.read(path)["members"]) == 4


def test_an_open_page_reads_no_results_until_something_has_changed(still, club):
    path, (ada, bo, *_) = club
    play(path, [ada, bo]), ada.read(path)
    engine, statements = still.app.state.registry.store.engine, []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(engine, "before_cursor_execute", note)
    bo.read(path)
    event.remove(engine, "before_cursor_execute", note)
    assert statements
    assert [it for it in statements if "scores" in it or "placings" in it] == []
    play(path, [ada, bo])
    assert wins(bo, path)[ada.name] == 2
