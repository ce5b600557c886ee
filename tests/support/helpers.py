"""What tests in several folders share."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mindtable.cli import app

ROOT = Path(__file__).parents[2]


def cases(name):
    lines = (ROOT / "tests/mindwar/cases" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def run_cli(*args, stdin=None):
    return CliRunner().invoke(app, [str(arg) for arg in args], input=stdin, catch_exceptions=False)


def unavailable(reason):
    """For a test that needs a program which is not installed. CI must have them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def run_async(coroutine):
    """In a thread, since after a browser test this one has Playwright's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
