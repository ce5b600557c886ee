from runpy import run_path

import pytest

from tests.support.helpers import ROOT


@pytest.mark.slow
def test_the_example_trains_an_agent_that_beats_random():
    example = run_path(str(ROOT / "examples/train_agent.py"))
    assert example["score"](example["Agent"](seed=0), games=12) < 0.3
    assert example["score"](example["train"](steps=800, tables=128), games=20) > 0.7
