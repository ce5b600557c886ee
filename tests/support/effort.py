"""How much the quick set leaves to `--full`: more seeds, more table sizes, and the long tests."""

import os

import pytest

VARIABLE = "MINDTABLE_FULL_TESTS"


def is_full():
    return bool(os.environ.get(VARIABLE))


def by_effort(quick, full):
    return full if is_full() else quick


def slow(*values):
    """A case of `parametrize` that runs only with `--full`."""
    return pytest.param(*values, marks=pytest.mark.slow)
