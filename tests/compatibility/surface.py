"""The names that a build of Foray promises, one to a line."""

import importlib
import inspect
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from built import BUILD, shell

PROGRAMS = ["foray", "foray-chess", "grid-path", "knight-paths", "trajectories"]
# Foray alone makes the objects of the other classes.
CONSTRUCTED = ["foray.Input", "foray.Map"]


def flags(command: str) -> Iterator[str]:
    text = shell(f"{command} --help").stdout
    if commands := re.search(r"^Commands:\n(.*?)\n\n", text, re.M | re.S):
        for name in re.findall(r"^  (\S+)", commands[1], re.M):
            yield from flags(f"{command} {name}")
    for spellings in re.findall(r"^  (?:(-\w) \[ )?(--[\w-]+)", text, re.M):
        yield from (f"flag {command} {each}" for each in spellings if each)


def components() -> Iterator[str]:
    for component in json.loads(shell("foray plugins --format json").stdout):
        kind, name = component["kind"], component["name"]
        yield from (f"{kind} {each}" for each in [name, *component["aliases"]])
        for option in component["options"]:
            yield f"{kind} {name} {option['name']}"
            if option["accepts"].startswith("one of "):
                choices = option["accepts"].removeprefix("one of ").split(", ")
                yield from (f"{kind} {name} {option['name']}={each}" for each in choices)


def fields(path: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from fields(f"{path}.{key}", each)
    elif isinstance(value, list):
        for each in value:
            yield from fields(path, each)


def python_names(path: str, value: Any) -> Iterator[str]:
    yield f"python {path}"
    if inspect.isfunction(value) or path in CONSTRUCTED:
        for place, each in enumerate(inspect.signature(value).parameters.values()):
            if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY) and each.name != "self":
                is_positional = each.kind is each.POSITIONAL_OR_KEYWORD
                yield f"python {path}({each.name})" + (f" at {place}" if is_positional else "")
    if inspect.ismodule(value):
        for name in value.__all__:
            yield from python_names(f"{path}.{name}", getattr(value, name))
    elif inspect.isclass(value):
        for base in (each for each in value.__mro__ if each.__module__.startswith("foray")):
            for name in {*vars(base), *inspect.get_annotations(base)}:
                if not name.startswith("_"):
                    yield from python_names(f"{path}.{name}", getattr(value, name, None))


def names(outputs: Iterable[dict[str, Any]]) -> set[str]:
    """Flags, components and their options, Python's names, and the fields of these outputs."""
    found = {flag for program in PROGRAMS for flag in flags(program)} | set(components())
    for each in outputs:
        if command := re.match(r"foray(-chess| lg)? \w+", each["command"]):
            found.update(fields(f"field {command[0]} ", each["output"]))
    if (BUILD / "lib/foray/python").exists():
        found.update(python_names("foray", importlib.import_module("foray")))
    return found
