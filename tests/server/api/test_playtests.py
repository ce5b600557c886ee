"""Play-tests of a kept set, over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from mindtable.server.errors import RefusedError
from mindtable.server.storage import playtests
from tests.support.designing import Designer
from tests.support.players import Browser


def test_two_tabs_add_to_one_test_which_only_its_owner_sees(site):
    ada = Designer.new(Browser.new(site, "Ada"), "second-sight")
    path = f"sets/{ada.id}/test"
    assert ada.browser.read(path) is None
    assert "7" in ada.post("test", players=9, start=True).json()["detail"]
    with ThreadPoolExecutor() as tabs:
        replies = tabs.map(lambda _: ada.post("test", players=2, start=True).json(), range(2))
        first, second = sorted(it["games"] for it in replies)
    assert 0 < first < second == ada.browser.read(path)["games"]

    stranger = Browser.new(site, "Eve")
    assert {stranger.get(path).status_code, stranger.post(path, start=True).status_code} == {404}

    ada.owl(cost=9)
    kept = ada.browser.read(path)
    assert (kept["games"], kept["is_current"]) == (second, False)
    assert ada.post("test", start=True).status_code == 422

    engine = site.app.state.registry.store.engine
    with engine.begin() as connection, pytest.raises(RefusedError, match="another window"):
        playtests.write(connection, ada.browser.id, ada.id, playtests.Tests(1, []))
    assert ada.post("delete").is_success
