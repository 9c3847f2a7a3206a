"""The plugins that one call sees, and the names under which its functions join them."""

import copy
import functools
import itertools
import os
from collections.abc import Callable, Iterable
from typing import Any

from . import _definitions, _faults, _native
from ._inputs import Path, several
from ._native import InputError

Algorithm = str | Callable[..., Any]


class Names:
    """Gives names to the functions of one call, which its session then knows beside the decorated ones."""

    def __init__(self, promise: str | None) -> None:
        self._promise = promise
        self._definitions = dict(_definitions.interactive)
        self._named: dict[tuple[str, str], object] = {}
        self._typed: list[str] = []

    def spell(self, algorithm: Algorithm, heuristic: Algorithm | None = None) -> str:
        text = self.name(algorithm, _definitions.Searcher)
        return (
            text if heuristic is None else with_heuristic(text, self.name(heuristic, _definitions.Heuristic))
        )

    def name(self, function: Algorithm, kind: type[_definitions.Heuristic | _definitions.Searcher]) -> str:
        if isinstance(function, str):
            self._typed.append(function)
            return function
        known = getattr(function, "__foray__", None)
        if known is not None and not isinstance(known, kind):
            raise TypeError(f"{known.name} is a {known.kind}, not a {kind.kind}")
        definition = (
            copy.copy(known) if known is not None and known.function is function else kind(function, None)
        )
        if kind is _definitions.Heuristic and self._promise is not None:
            definition.promise(self._promise)
        stem = definition.name
        for number in itertools.count(2):
            if self._named.setdefault((kind.kind, definition.name.lower()), function) == function:
                break
            definition.name = f"{stem}-{number}"
        self._definitions[kind.kind, definition.name.lower()] = definition
        self._typed.append(f"python/{definition.name}")
        return self._typed[-1]

    def session(self, plugins: Path | Iterable[Path]) -> _native.Session:
        paths = [os.fsdecode(each) for each in several(plugins)]
        with _faults.reraising(KeyboardInterrupt):
            standard = _standard_plugins(*map(os.environ.get, ("FORAY_PLUGIN_PATH", "XDG_DATA_HOME")))
            session = standard.extended(paths, list(self._definitions.values()), _faults.warn)
        for warning in session.hidden_name_warnings(" ".join(self._typed)):
            _faults.warn(warning)
        return session


def session_with(plugins: Path | Iterable[Path]) -> _native.Session:
    """The usual plugins, these, and the decorated functions."""
    return Names(None).session(plugins)


@functools.cache
def _standard_plugins(*_environment: str | None) -> _native.Session:
    return _native.Session(_faults.warn)


def with_heuristic(algorithm: str, heuristic: str) -> str:
    searcher, comma, options = algorithm.partition(",")
    if ":" in searcher:
        raise InputError(f"'{algorithm}' names a heuristic already")
    return f"{searcher}:{heuristic}{comma}{options}"


def lacks_heuristic(session: _native.Session, algorithm: str) -> bool:
    searcher = algorithm.partition(",")[0]
    return ":" not in searcher and session.takes_heuristic(searcher)
