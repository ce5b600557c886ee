"""Checks that pip would need no compiler, on each system and Python that the manual names.

python scripts/wheels.py

It reads the package index, and installs nothing.
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
UNSUPPORTED = {("x86_64-apple-darwin", "3.14")}
MAC_OS = "14.0"


def resolve(system: str, python: str, *more: str, given: str = "") -> str:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", *more]
    command += ["--python-platform", system, "--python-version", python]
    settings = os.environ | {"MACOSX_DEPLOYMENT_TARGET": MAC_OS}
    done = subprocess.run(command, input=given, env=settings, capture_output=True, text=True)
    if done.returncode:
        raise LookupError(done.stderr)
    return done.stdout


def main() -> None:
    failures = 0
    for system, python in product(SYSTEMS, PYTHONS):
        if (system, python) in UNSUPPORTED:
            continue
        try:
            # pip takes the newest version, whether or not it has a wheel.
            newest = resolve(system, python, str(PROJECT))
            resolve(system, python, "-", "--no-deps", "--only-binary=:all:", given=newest)
            print(f"{system}, Python {python}: wheels")
        except LookupError as error:
            failures += 1
            print(f"{system}, Python {python}: {error}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
