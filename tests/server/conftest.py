import pytest

from tests.support.players import Browser, easy_deal


@pytest.fixture
def friends(still, rig):
    """Four browsers, on a site whose bots do not move. Seat 0 leads, and can win at once."""
    rig(easy_deal())
    return [Browser.new(still, name) for name in ("Ada", "Bo", "Cy", "Di")]


@pytest.fixture
def timed_friends(own_site, clock, rig):
    """The same, on the site whose time the `clock` moves."""
    rig(easy_deal())
    return [Browser.new(own_site, name) for name in ("Ada", "Bo", "Cy", "Di")]
