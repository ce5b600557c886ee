import pytest

from tests.browser.mindgame.telepath import Telepath


@pytest.fixture
def sit(visit):
    def sit(person, **options):
        return Telepath(visit(f"/t/{person.table}", player=person, **options), person)

    return sit
