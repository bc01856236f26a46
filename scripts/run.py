"""Runs Akeras from a checkout, on a machine that has nothing but Python 3.11 or later.

    python scripts/run.py demo     any `akeras` command, with its arguments
    python scripts/run.py test     the tests, with any argument of pytest

The first run makes .venv and installs the pinned libraries. Later runs need no network.
"""

import os
import platform
import re
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def why_pip_failed(output: str) -> str:
    """Offline, pip also says that it found no version, so the network's signs are looked for first."""
    if "No space left" in output or "not enough space" in output:
        return "The disk is full. Free 500 MB, and run this again."
    if re.search(r"Connection\w*Error|Retrying|SSLError|timed out|ProxyError", output):
        return "The libraries could not be downloaded. Check the connection, and run this again."
    if missing := re.search(r"No matching distribution found for (\S+)", output):
        machine = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
        return f"{missing[1]} has no ready-made build for {machine}. docs/hosting.md lists what is supported."
    return "The libraries could not be installed. The lines above say why."


def install(name: str) -> None:
    pins, installed = ROOT / "requirements" / f"{name}.txt", VENV / f"installed-{name}.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == pins.read_bytes():
        return
    print(f"Installing the libraries in {VENV}. This needs the internet, once.", file=sys.stderr)
    if not (VENV / "pyvenv.cfg").exists() or subprocess.call([PYTHON, "-c", "import pip"]):
        venv.create(VENV, with_pip=True, clear=True)
    pip: list[str | Path] = [
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--only-binary=:all:",
        "-r",
        pins,
    ]
    result = subprocess.run(pip, capture_output=True, text=True, errors="replace")
    if result.returncode:
        sys.exit(f"{result.stderr}\n{why_pip_failed(result.stderr)}")
    installed.write_bytes(pins.read_bytes())


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Akeras needs Python 3.11 or later.")
    if not arguments:
        sys.exit(__doc__)
    testing = arguments[0] == "test"
    install("dev" if testing else "run")
    if testing:
        os.chdir(ROOT)
        command = [
            str(PYTHON),
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            "--dist=worksteal",
            *arguments[1:],
        ]
    else:
        command = [str(PYTHON), str(ROOT / "manage.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec that keeps the console waiting.
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
