"""A problem as the native module runs it, and the limits of a run."""

import operator
import os
import threading
from typing import Any

from . import _faults, _native
from ._daemons import guarded
from ._inputs import Input
from ._problems import Adapter, CostOverflowError


class Settings:
    def __init__(
        self, time_limit: Any, memory_limit: Any, node_limit: Any, max_moves: Any, seed: Any
    ) -> None:
        self.time_limit = _positive("time_limit", time_limit)
        mebibytes = _positive("memory_limit", memory_limit)
        self.memory_bytes = None if mebibytes is None else int(min(mebibytes * 2**20, 2**62))
        self.node_limit = whole("node_limit", node_limit, 1)
        self.max_moves = whole("max_moves", max_moves, 0)
        self.seed = whole("seed", operator.index(seed), 0)
        self.count = self.heat_map = False


class Posed:
    def __init__(self, session: _native.Session, problem: Any, options: dict[str, Any]) -> None:
        self._session = session
        self.adapter: Adapter | None = None
        if isinstance(problem, Input):
            given = {"world": problem.world, **options, **problem.options}
            self.input = Input(problem.file, **given)._open(session)
        elif problem is None or isinstance(problem, str | bytes | os.PathLike):
            self.input = Input(problem, **options)._open(session)  # type: ignore[arg-type]
        elif options:
            raise TypeError(f"unexpected keyword {next(iter(options))!r}: only files and boards take options")
        else:
            self.name = type(problem).__name__
            self.pose(Adapter(problem))
        for note in self.input.notes():
            _faults.warn(note)

    def pose(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.input = _native.Input(adapter, self.name)

    def run(
        self, index: int, algorithm: str, settings: Settings, raised: type[BaseException]
    ) -> _native.Outcome:
        """A problem whose costs overflow is run again in coarser units, if it has chosen none."""
        adapter = self.adapter
        if adapter is None or adapter.unit == 1 or hasattr(adapter.problem, "cost_unit"):
            return self._run(index, algorithm, settings, raised)
        try:
            return self._run(index, algorithm, settings, (raised, CostOverflowError))
        except CostOverflowError:
            pass
        self.pose(Adapter(adapter.problem, max(adapter.unit // 1000, 1)))
        return self.run(index, algorithm, settings, raised)

    def _run(self, index: int, algorithm: str, settings: Settings, raised: Any) -> _native.Outcome:
        is_main = threading.current_thread() is threading.main_thread()
        with _faults.reraising(raised):
            return guarded(self._session.run, self.input, index, algorithm, settings, is_main)


def tell_apart(inputs: list[Posed]) -> None:
    """Numbers the problems of one class, so that their records differ in `instance`."""
    groups: dict[str, list[Posed]] = {}
    for posed in inputs:
        groups.setdefault(posed.name, []).append(posed)
    for group in groups.values():
        for number, posed in enumerate(group, 1):
            if len(group) > 1 and posed.adapter is not None:
                posed.name += f"#{number}"
                posed.pose(posed.adapter)


def _positive(name: str, value: Any) -> float | None:
    if value is not None and not value > 0:
        raise ValueError(f"{name} must be above 0, not {value!r}")
    return None if value is None else float(value)


def whole(name: str, value: Any, least: int) -> int | None:
    if value is not None and not (least <= value < 2**63 and value == int(value)):
        raise ValueError(f"{name} must be a whole number from {least}, not {value!r}")
    return None if value is None else int(value)
