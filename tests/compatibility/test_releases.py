"""Today's build still has every name, and gives every answer, that a release's folder recorded."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import built
import pytest
import surface

RELEASES = sorted(each.parent for each in built.SAMPLES.glob("*/surface.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)

# What CHANGELOG.md says has changed since a release, as patterns for the differences.
CHANGED = {
    "1.0-added": [r"\.(output|answer)\.options\.(default|fallback): '1000000' became ''"],  # depth-limit
}


def essence(value: Any) -> str:
    """As JSON, without the order of PGN's tags, or the last digits of fractions."""
    if isinstance(value, str) and value.startswith("[Event "):
        tags, _, moves = value.partition("\n\n")
        value = [sorted(tags.splitlines()), moves]
    return re.sub(r"\d+\.\d{10,}", lambda number: f"{float(number[0]):.10g}", json.dumps(value))


def differences(then: Any, now: Any, path: str = "") -> Iterator[str]:
    """Objects may gain fields, and the lists of components, options and choices may gain entries."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "nothing"), f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list):
        if path.endswith(".choices"):
            now = [each for each in then if each in now]
        elif then and all(isinstance(each, dict) and "summary" in each for each in then + now):
            named = {(each.get("kind"), each["name"]): each for each in now}
            now = [named.get((each.get("kind"), each["name"])) for each in then]
        elif path.endswith(".options") and not then:
            return
        if len(then) != len(now):
            yield f"{path}: {len(then)} entries became {len(now)}"
        for old, new in zip(then, now, strict=False):
            yield from differences(old, new, path)
    elif essence(then) != essence(now):
        yield f"{path}: {then!r} became {now!r}"


def breaks(release: Path, recorded: str, answers: Iterator[Any]) -> list[str]:
    found = []
    for then, now in zip(built.read_lines(release / recorded), answers, strict=True):
        question = then.get("command") or f"{then['route']} {then['body']}"
        found += [
            f"{question}: {difference}"
            for difference in differences(then, now)
            if not any(re.match(pattern, difference) for pattern in CHANGED.get(release.name, []))
        ]
    return found


@each_release
def test_commands_print_what_they_did(release: Path) -> None:
    assert breaks(release, "outputs.jsonl", built.outputs(release)) == []


@each_release
@pytest.mark.skipif(not built.SERVER.exists(), reason="the server is not built")
def test_routes_answer_as_they_did(release: Path) -> None:
    assert breaks(release, "answers.jsonl", built.answers(release)) == []


@each_release
def test_every_name_still_exists(release: Path) -> None:
    frozen = set((release / "surface.txt").read_text().splitlines())
    assert frozen - surface.names(built.outputs(release)) == set()


@pytest.mark.parametrize("program", sorted(built.SAMPLES.glob("*/program.py")), ids=lambda p: p.parent.name)
def test_python_programs_still_run(program: Path) -> None:
    done = built.shell(f"'{sys.executable}' program.py", program.parent)
    assert (done.stdout, done.stderr) == ("all is as it was\n", "")


def test_only_additions_pass_for_the_same_answer() -> None:
    then = {"cost": 1, "path": [1, 2], "choices": ["a"], "options": [{"name": "x", "summary": "..."}]}
    options = [{"name": "w", "summary": "..."}, {"name": "x", "summary": "..."}]
    assert not any(differences(then, then | {"more": 1, "choices": ["b", "a"], "options": options}))
    changes: list[dict[str, Any]] = [
        {"cost": 2},
        {"cost": True},
        {"path": [1, 2, 3]},
        {"choices": []},
        {"options": options[:1]},
    ]
    for change in changes:
        assert any(differences(then, then | change)), change
    assert any(differences({"cost": None}, {}))
