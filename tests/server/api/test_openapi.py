"""Schemathesis, against the server's own description."""

import re
from itertools import cycle, islice, repeat

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from mindtable.server.limits import Allowance
from tests.support.designing import Designer, picture
from tests.support.operating import with_bots
from tests.support.players import Person
from tests.support.records import played, upload
from tests.support.serving import on_turn, threaded_server

EXAMPLES = {"sqlite": 7, "postgresql": 4}
CALLERS_OF_EACH = 3
# Values that no generator would hit on, so that the fields beside them are reached.
SOUND = {"game": "mind-game", "players": 4, "seq": 0, "seat": 3, "level": "novice", "latecomer": 1}
SOUND |= {"at": 5}
_drawn = {}


def hosts_at_every_stage(site, finished):
    """Fresh for each operation, since the last may have dealt, paused or left."""
    yield site.create().invite("Guest")
    for game in ("mind-war", "mind-game"):
        lobby = site.create(game)
        lobby.invite("Guest")
        yield lobby
    playing = site.full_table()
    playing[0].spectator.post("knock", name="Late").raise_for_status()
    yield from (playing[0], on_turn(playing), on_turn(site.full_table("mind-game")), finished)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_no_generated_request_gets_a_server_error(new_database, kind):
    with threaded_server(new_database(kind)) as site:
        schema = schemathesis.openapi.from_dict(site.http.get("/openapi.json").json())
        finished = with_bots(site)
        finished.play_out()
        operations = [result.ok() for result in schema.get_all_operations()]
        if kind == "postgresql":  # these are slow, and use no database
            operations = [it for it in operations if not re.search("print|tutorials|qr", it.path)]
        operations.sort(key=lambda it: it.path.endswith("/transfer"))  # it ends `finished`'s token
        site.app.state.registry.limiter.secrets = Allowance(0, 1, "", "")
        statuses = {it.label: fuzz(site, it, finished, EXAMPLES[kind]) for it in operations}
    assert len(statuses) >= 20
    assert [label for label, seen in statuses.items() if seen <= {401, 404}] == []


def a_kept_set(person, path):
    """The parameters of such a path."""
    if "{photo}" in path:
        headers = {"Mindtable-Player": person.key}
        return person.site.http.post("/api/pictures", content=picture(), headers=headers).json()
    sets = person.read("me/sets")
    designer = Designer(person, sets[0]["id"]) if sets else Designer.new(person)
    return (
        {"link": designer.share()} if "{link}" in path else {"set_id": designer.id, "suffix": "csv"}
    )


def cases_for(operation):
    """Drawing them takes as long as sending them, so both databases get the same ones."""
    if operation.label not in _drawn:
        modes = (operation.as_strategy(generation_mode=mode) for mode in GenerationMode)
        drawn, most = [], max(EXAMPLES.values())

        @settings(max_examples=most, phases=[Phase.generate], suppress_health_check=[*HealthCheck])
        @given(st.one_of(*modes))
        def draw(case):
            drawn.append(case)

        draw()
        _drawn[operation.label] = drawn
    return _drawn[operation.label]


def fuzz(site, operation, finished, examples):
    """The statuses that came back."""
    at_table, seen = "{table}" in operation.path, set()
    callers = cycle(list(hosts_at_every_stage(site, finished))) if at_table else repeat(None)
    replay = "{replay}" in operation.path and upload(site, played("mind-game", length=9))
    person = Person.new(site, "Ada")

    def check(case):
        # The first keeps the made-up table and token, and the last two get sound values.
        for number, caller in enumerate((None, *islice(callers, CALLERS_OF_EACH))):
            if number == 2 and isinstance(case.body, dict):
                case.body = {name: SOUND.get(name, value) for name, value in case.body.items()}
            if number >= 2 and "{game}" in operation.path:
                case.path_parameters = {"game": SOUND["game"], "puzzle": "1"}
            if number >= 1 and replay:
                case.path_parameters = {"replay": replay}
            if number >= 1 and "clubs/{link}" in operation.path:
                link = person.post("clubs", name="Club").json().get("link", "full")
                case.path_parameters = {"link": link}
            if number >= 1 and re.search("{set_id}|/shared|{photo}", operation.path):
                case.path_parameters = a_kept_set(person, operation.path)
            if caller:
                case.path_parameters = {"table": caller.table}
            headers = dict(caller.headers if caller else {})
            if number and re.search("/me|/clubs|/sets|/pictures", operation.path):
                headers["Mindtable-Player"] = person.key
            reply = case.call(base_url=site.url, headers=headers, session=session, timeout=120)
            assert reply.status_code < 500, (case, reply.text)
            seen.add(reply.status_code)

    with requests.Session() as session:
        session.trust_env = False
        for case in cases_for(operation)[:examples]:
            drawn = case.body, case.path_parameters
            check(case)
            case.body, case.path_parameters = drawn
    return seen
