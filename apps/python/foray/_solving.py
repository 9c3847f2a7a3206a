"""`solve` and `compare`."""

import itertools
import math
import operator
from collections.abc import Iterable
from typing import Any

from . import _definitions, _faults, _native
from ._decorators import HeuristicPromise
from ._inputs import Input, Path, several
from ._native import InputError
from ._problems import Adapter
from ._records import Comparison, Record
from ._running import Posed, Settings, tell_apart, whole
from ._sessions import Algorithm, Names, lacks_heuristic, with_heuristic


def solve(
    problem: Path | Input | Any = None,
    algorithm: Algorithm | None = None,
    heuristic: Algorithm | None = None,
    time_limit: float | None = None,
    *,
    promise: HeuristicPromise | None = None,
    memory_limit: float | None = None,
    node_limit: int | None = None,
    max_moves: int | None = None,
    seed: int = 1,
    count: bool = False,
    heat_map: bool = False,
    plugins: Path | Iterable[Path] = (),
    **options: Any,
) -> Record:
    """Solves one problem: a file, an `Input` or `board`, or an object such as a `Problem`.

    `algorithm` is written as for `-a`, or is a searcher; by default it is the best optimal one, or with a
    `heuristic`, A*. That is a name or a function, whose `promise` decides whether a plan counts as optimal.
    Limits are in seconds, MiB, generated nodes and moves. `count` counts the cheapest plans, and `heat_map`
    adds the expansions to the picture. Other keywords are those of `Input`.

    The record's `status` tells of no plan or a limit. What the problem or heuristic raises is raised here.
    """
    settings = Settings(time_limit, memory_limit, node_limit, max_moves, seed)
    settings.count, settings.heat_map = bool(count), bool(heat_map)
    if promise is not None and not callable(heuristic):
        raise TypeError("promise is for a heuristic that is given as a function")
    with _faults.reraising(BaseException):
        names = Names(promise)
        text = names.spell(algorithm or ("a-star" if heuristic is not None else ""), heuristic)
        session = names.session(plugins)
        posed = Posed(session, problem, options)
    if len(posed.input) != 1:
        raise InputError(f"{problem} holds {len(posed.input):,} problems; foray.compare takes any number")
    outcome = posed.run(0, text, settings, BaseException)
    record = _record(outcome)
    record.update(path=None, plan=None)
    if (route := outcome.route()) is not None:
        adapter, record["path"], record["plan"] = route
        if adapter is not None:
            _add_own_plan(record, adapter)
    if posed.adapter is None:  # otherwise there is no picture, and it would keep every state
        record._outcome = outcome
    return record


def compare(
    problems: Iterable[Path | Input | Any] | Path | Input | Any,
    algorithms: Algorithm | Iterable[Algorithm | tuple[Algorithm, Algorithm]],
    heuristic: Algorithm | None = None,
    time_limit: float | None = None,
    *,
    promise: HeuristicPromise | None = None,
    memory_limit: float | None = None,
    node_limit: int | None = None,
    max_moves: int | None = None,
    seed: int = 1,
    repeat: int = 1,
    plugins: Path | Iterable[Path] = (),
    **options: Any,
) -> Comparison:
    """Runs each algorithm on each problem, as `solve` would. A file may hold many problems.

    An algorithm may be a pair of a searcher and a heuristic; `heuristic` serves the informed ones that name
    none. An exception in a problem or plugin costs one record, whose status is `failed`.
    """
    settings = Settings(time_limit, memory_limit, node_limit, max_moves, seed)
    repeats = range(whole("repeat", operator.index(repeat), 1) or 0)
    with _faults.reraising(BaseException):
        names = Names(promise)
        texts = [
            names.spell(*each) if isinstance(each, tuple) else names.spell(each)
            for each in several(algorithms)
        ]
        common = None if heuristic is None else names.name(heuristic, _definitions.Heuristic)
        session = names.session(plugins)
        if common is not None:
            texts = [
                with_heuristic(each, common) if lacks_heuristic(session, each) else each for each in texts
            ]
        texts = [name for each in texts for name in session.algorithms(each)]
        inputs = [Posed(session, each, options) for each in several(problems)]
    tell_apart([each for each in inputs if each.adapter is not None])
    records = Comparison()
    first_seed = settings.seed or 0
    for posed in inputs:
        for index, text, number in itertools.product(range(len(posed.input)), texts, repeats):
            settings.seed = first_seed + number
            records.append(_record(posed.run(index, text, settings, KeyboardInterrupt)))
            records[-1]["repeat"] = number
    return records


def _record(outcome: _native.Outcome) -> Record:
    import json

    for note in outcome.notes():
        _faults.warn(note)
    return Record(dict.fromkeys(_native.record_fields) | json.loads(outcome.json()))


def _add_own_plan(record: Record, adapter: Adapter) -> None:
    """The problem's actions, and the sum of its own costs where those were rounded."""
    steps = [adapter.step(state, after) for state, after in itertools.pairwise(record["path"])]
    record["plan"] = [action for action, _ in steps]
    cost = math.fsum(cost for _, cost in steps)
    if not math.isclose(cost, record["cost"], rel_tol=1e-14):
        record["cost"] = cost
        record["lower_bound"] = record["lower_bound"] and min(record["lower_bound"], cost)
