"""Each test runs in an empty folder, and sees none of the user's plugins or caches."""

import json
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import foray

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("FORAY_BUILD_DIR", ROOT / "build")).resolve()

os.environ.pop("FORAY_PLUGIN_PATH", None)
os.environ.update(XDG_DATA_HOME="/nonexistent", FORAY_CACHE_LIMIT="0", FORAY_PYTHON=sys.executable)
# A shell that runs the tests in the background leaves SIGINT ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(foray._definitions, "interactive", {})
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    return tmp_path


@pytest.fixture
def write(folder):
    """Writes indented text to a file, and returns the file's name."""

    def write(name, text):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip("\n"))
        return name

    return write


@pytest.fixture
def run():
    """Runs a command line of the built programs in a shell, and checks its exit code."""

    def run(command, code=0):
        environment = {**os.environ, "PATH": f"{BUILD}/bin:{os.environ['PATH']}"}
        environment.pop("PYTHONPATH", None)
        done = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def records(run):
    """The records that `foray compare` prints for these arguments."""

    def records(arguments, code=0):
        lines = run(f"foray compare {arguments} --format jsonl", code).stdout.splitlines()
        return [json.loads(line) for line in lines]

    return records
