import pytest

from mindtable.server.workers import pool, worker


@pytest.fixture(autouse=True)
def fresh_workers(monkeypatch):
    """These tests look at how workers start and end, so they get none that has served before."""
    monkeypatch.setattr(pool, "Worker", worker.Worker)
