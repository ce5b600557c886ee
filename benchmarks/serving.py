"""A server of a benchmark's own, on loopback."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx


@contextmanager
def server(database: Path) -> Iterator[httpx.Client]:
    command = [sys.executable, "-m", "mindtable", "serve", "--port", "0", "--database", database]
    with subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            url = re.findall(r"http://[\d.:]+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                yield http
        finally:
            process.terminate()
