"""Freezes the samples of the release that is built: ./dev python tests/compatibility/freeze.py 1.1

docs/compatibility.md says what the folder must hold first. Until the release is out, this may be run again.
"""

import hashlib
import json
import sys
from collections.abc import Iterable
from pathlib import Path

import built
import surface


def run(command: str, folder: Path) -> str:
    done = built.shell(command, folder)
    if done.returncode != 0:
        sys.exit(f"freeze: {command} failed:\n{done.stderr}")
    return done.stdout


def write_lines(file: Path, lines: Iterable[str]) -> None:
    file.write_text("".join(f"{line}\n" for line in lines))


def freeze(release: Path) -> None:
    number, _, suffix = release.name.partition("-")
    version = run("foray --version", release).split()[1]
    if not version.startswith(f"{number}."):
        sys.exit(f"freeze: the samples of {number} must come from {number}, but the build is {version}")

    if not suffix:
        run(
            "tar --create --gzip --file headers.tar.gz --sort=name --mtime=2000-01-01Z --mode=u=rwX,go=rX"
            f" --owner=0 --group=0 --numeric-owner --directory '{built.BUILD}/include' foray",
            release,
        )
    run("sh -e store.sh", release)
    outputs = list(built.outputs(release))
    write_lines(release / "outputs.jsonl", map(json.dumps, outputs))
    answers = list(built.answers(release))
    write_lines(release / "answers.jsonl", map(json.dumps, answers))
    write_lines(release / "surface.txt", sorted(surface.names(outputs)))

    failures = [each["command"] for each in outputs if each["exit"] != 0]
    failures += [f"{each['route']} {each['body']!r}" for each in answers if each["status"] != 200]
    for failure in failures:
        print(f"freeze: recorded as failing: {failure}", file=sys.stderr)

    files = sorted(each for each in release.rglob("*") if each.is_file() and each.name != "SHA256SUMS")
    write_lines(
        release / "SHA256SUMS",
        (f"{hashlib.sha256(each.read_bytes()).hexdigest()}  {each.relative_to(release)}" for each in files),
    )


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (built.SAMPLES / sys.argv[1] / "commands.txt").exists():
        sys.exit(__doc__)
    freeze(built.SAMPLES / sys.argv[1])
