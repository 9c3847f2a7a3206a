"""Asks a build of Foray the questions that a release's folder holds."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

SAMPLES = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("FORAY_BUILD_DIR", SAMPLES.parents[1] / "build")).resolve()
SERVER = BUILD / "lib/foray/foray-serve"
ENVIRONMENT = os.environ | {
    "PATH": f"{BUILD}/bin:{os.environ['PATH']}",
    "FORAY_PLUGIN_PATH": "",
    "FORAY_CACHE_LIMIT": "0",
    "XDG_DATA_HOME": "/nonexistent",
    "PYTHONDONTWRITEBYTECODE": "1",
}

# The fields whose values are not promised: times, dates, memory, prose, what depends on the machine or the
# build, and the tallies of `foray check`, which grow with the worlds that it tries.
UNPROMISED = re.compile(
    r".*(seconds|bytes).*|memory_limit|message|error|note|notes|summary|promises|accepts|fault"
    r"|counterexample|program|library|libraries|cpu|version|informed|tested|Date"
)


def shell(command: str, folder: Path = SAMPLES) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, shell=True, cwd=folder, env=ENVIRONMENT, input="", capture_output=True, text=True
    )


def read_lines(file: Path) -> list[Any]:
    return [json.loads(line) for line in file.read_text().splitlines()]


def promised(value: Any) -> Any:
    """The same, with `...` for each of those values, and for the dates and times in PGN."""
    if isinstance(value, dict):
        return {key: "..." if UNPROMISED.fullmatch(key) else promised(each) for key, each in value.items()}
    if isinstance(value, list):
        return [promised(each) for each in value]
    if isinstance(value, str):
        return re.sub(r'(\[Date "|\[%emt\s)[\d.:]*', r"\1...", value)
    return value


def outputs(release: Path) -> Iterator[dict[str, Any]]:
    """What each line of commands.txt prints, in a copy of the samples."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(SAMPLES, scratch, dirs_exist_ok=True)
        for command in (release / "commands.txt").read_text().splitlines():
            done = shell(command, Path(scratch, release.name))
            output: Any = done.stdout
            if "--format json" in command:
                output = [json.loads(line) for line in re.split(r"\n(?=\{\")", output) if line]
            elif "--format csv" in command:
                output = list(csv.DictReader(io.StringIO(output)))
            if not command.startswith(("foray report", "foray-chess stats")):  # their times are stored ones
                output = promised(output)
            yield {"command": command, "exit": done.returncode, "output": output}


def answers(release: Path) -> Iterator[dict[str, Any]]:
    """What a server of its own answers to each line of requests.jsonl. A `body` that is text is a file."""
    with (
        tempfile.TemporaryDirectory() as page,
        subprocess.Popen([SERVER, page, "--port=0"], env=ENVIRONMENT, stdout=subprocess.PIPE) as server,
    ):
        try:
            assert server.stdout is not None
            port = int(server.stdout.readline().rsplit(b":")[-1].strip(b"/\n"))
            for request in read_lines(release / "requests.jsonl"):
                body = request["body"]
                is_file = isinstance(body, str)
                connection = HTTPConnection("127.0.0.1", port)
                connection.request(
                    "POST",
                    request["route"],
                    (body if is_file else json.dumps(body)).encode(),
                    {"Content-Type": "application/octet-stream" if is_file else "application/json"},
                )
                with connection.getresponse() as response:
                    yield request | {"status": response.status, "answer": promised(json.load(response))}
                connection.close()
        finally:
            server.terminate()
