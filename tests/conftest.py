import pytest
from hypothesis import settings

from tests.serving import threaded_server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server whose bots do not pause."""
    with threaded_server(tmp_path_factory.mktemp("site") / "db", rate_limits=False) as site:
        yield site
