"""Problems that are written in Python, for Foray's interface, AIMA's or Berkeley's."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from . import _faults

_FINEST_UNIT = 10**18
_INTERFACES = (
    "start, is_goal and successors; or AIMA's initial, actions, result and goal_test or is_goal; or "
    "Berkeley's getStartState, isGoalState and getSuccessors"
)


class Problem(Protocol):
    """What `solve` takes. States are any hashable values."""

    @property
    def start(self) -> Any: ...
    def is_goal(self, state: Any, /) -> object: ...
    def successors(self, state: Any, /) -> Iterable[tuple[Any, Any, float]]:
        """Each action with the state that it leads to and its cost, in the same order every time."""


class CostOverflowError(OverflowError):
    """A way costs more than can be counted in the problem's `cost_unit`."""


class Adapter:
    """A problem of any of the three interfaces, as the native module calls it."""

    def __init__(self, problem: Any, coarser_unit: int | None = None) -> None:
        self.problem = problem
        self.state_index = 1
        """Where the state is in what `successors` yields. The cost is last."""
        self.key: Callable[[Any], Hashable] | None = None
        cost_range: tuple[float, float] = getattr(problem, "cost_range", (0, math.inf))
        self.least_cost, self.greatest_cost = cost_range
        if isinstance(problem, type):
            raise TypeError(
                f"{problem.__name__} is a class; a problem is an object of it: {problem.__name__}(...)"
            )
        if _has(problem, "start", "is_goal", "successors"):
            self.start = problem.start() if _is_method(problem.start, problem) else problem.start
            self.is_goal, self.successors = problem.is_goal, problem.successors
        elif _has(problem, "getStartState", "isGoalState", "getSuccessors"):
            self.start = problem.getStartState()
            self.is_goal, self.successors = problem.isGoalState, problem.getSuccessors
            self.state_index, self.key = 0, _key_for(self.start)
        elif _is_aima(problem):
            self._adapt_aima(problem)
        else:
            raise TypeError(f"{problem!r} is no problem: it is no path, and needs {_INTERFACES}")
        if self.key is None and _key_for(self.start) is not None:
            raise TypeError(f"states must be hashable, such as tuples and frozensets; not {self.start!r}")
        if not 0 <= self.least_cost <= self.greatest_cost:
            raise ValueError("cost_range must be the least and the greatest cost of an action")
        self.is_coarse = coarser_unit is not None
        self.unit = coarser_unit or getattr(problem, "cost_unit", None) or self._suitable_unit()
        if not (isinstance(self.unit, int) and 1 <= self.unit <= _FINEST_UNIT):
            raise ValueError(f"cost_unit must be a whole number from 1 to 10**18, not {self.unit!r}")

    def _adapt_aima(self, problem: Any) -> None:
        actions, result = problem.actions, problem.result
        action_cost = getattr(problem, "action_cost", None)
        path_cost = getattr(problem, "path_cost", None)

        def successors(state: Any) -> Iterator[tuple[Any, Any, float]]:
            for action in actions(state):
                after = result(state, action)
                if action_cost is not None:
                    yield action, after, action_cost(state, action, after)
                else:
                    yield action, after, 1 if path_cost is None else path_cost(0, state, action, after)

        self.start, self.successors, self.key = problem.initial, successors, _key_for(problem.initial)
        self.is_goal = problem.is_goal if hasattr(problem, "is_goal") else problem.goal_test
        if action_cost is None and path_cost is None:
            self.least_cost = self.greatest_cost = 1
        elif action_cost is None and not self.is_goal(self.start):
            for action, after, cost in successors(self.start):
                if not math.isclose(problem.path_cost(1000, self.start, action, after), 1000 + cost):
                    raise ValueError("path_cost(c, ...) must be c plus a cost that does not depend on c")

    def _suitable_unit(self) -> int:
        """A power of ten that gives nine more digits to the cheapest action that a plan can begin with."""
        costs: list[float] = []
        free = [self.start]
        try:
            for state in free:
                for step in () if self.is_goal(state) else self.successors(state):
                    cost = float(step[2])
                    if cost > 0:
                        costs.append(cost)
                    elif len(free) < 100:
                        free.append(step[self.state_index])
            return int(10 ** min(max(9 - math.floor(math.log10(min(costs))), 0), 18))
        except Exception:  # the run will meet the same fault, if it is one, and report it
            return 10**9

    def triple(self, step: Any) -> tuple[Any, ...]:
        if isinstance(step, tuple | list) and len(step) == 3:
            return tuple(step)
        order = "action, state, cost" if self.state_index == 1 else "state, action, cost"
        raise TypeError(f"a successor must be ({order}), not {step!r}")

    def refuse_cost(self, cost: float, overflows: bool) -> None:
        if cost < 0:
            raise ValueError(f"a cost must not be negative, as {cost!r} is")
        if not self.least_cost <= cost <= self.greatest_cost:
            raise ValueError(f"the cost {cost!r} is outside the problem's cost_range")
        if overflows:
            raise CostOverflowError(
                f"with the cost {cost!r}, a way costs more than {2**59 / self.unit:.3g}, the most that can "
                f"be counted in parts of 1/{self.unit}"
                + ("; give the problem a smaller cost_unit" * (self.unit > 1))
            )
        self._refuse_small(cost)

    def tell_of_rounding(self, cost: float, parts: int) -> None:
        """For a cost that keeps six digits or fewer."""
        if self.is_coarse:
            self._refuse_small(cost)
        _faults.warn(
            f"the cost {cost!r} is rounded up to {parts / self.unit!r}, so a plan that is called optimal may "
            f"not be the cheapest; give the problem a cost_unit above {self.unit}"
        )

    def _refuse_small(self, cost: float) -> None:
        raise ValueError(f"the cost {cost!r} is too small beside the others to be added up exactly")

    def step(self, state: Any, after: Any) -> tuple[Any, float]:
        """The cheapest action between two states, and its cost."""
        key, index = self.key, self.state_index
        if key is None:
            steps = [step for step in self.successors(state) if step[index] == after]
        else:
            steps = [step for step in self.successors(state) if key(step[index]) == key(after)]
        if not steps:
            raise ValueError(f"asked again for the successors of {state!r}, the problem gives other ones")
        cheapest = steps[0] if len(steps) == 1 else min(steps, key=lambda step: step[2])
        return cheapest[1 - index], cheapest[2]

    def action_name(self, state: Any, after: Any) -> str:
        return str(self.step(state, after)[0])

    def state_name(self, state: Any) -> str:
        return str(getattr(self.problem, "state_name", str)(state))


class Node(NamedTuple):
    """What AIMA's heuristics take."""

    state: Any


def on_states(heuristic: Callable[..., Any], problem: Any, *second: object) -> Callable[..., Any]:
    """The heuristic as a function of a state, if it is one of AIMA's and takes a node."""
    if not _is_aima(problem) or hasattr(problem.initial, "state"):
        return heuristic
    is_own = _is_method(heuristic, problem) and heuristic.__name__ == "h"
    names = getattr(getattr(heuristic, "__code__", None), "co_names", ())
    if is_own or "state" in names or _misses_state(heuristic, problem.initial, *second):
        return lambda state, *rest: heuristic(Node(state), *rest)
    return heuristic


def _misses_state(heuristic: Callable[..., Any], *arguments: object) -> bool:
    try:
        heuristic(*arguments)
    except Exception as error:  # the run will meet any other fault, and report it
        return isinstance(error, AttributeError) and error.name == "state"
    return False


def _has(problem: object, *names: str) -> bool:
    return all(hasattr(problem, name) for name in names)


def _is_method(value: object, problem: object) -> bool:
    return getattr(value, "__self__", None) is problem


def _is_aima(problem: object) -> bool:
    return _has(problem, "initial", "actions", "result") and (
        _has(problem, "goal_test") or _has(problem, "is_goal")
    )


def _key_for(start: object) -> Callable[[Any], Hashable] | None:
    """Course code often has lists in its states."""
    try:
        hash(start)
    except TypeError:
        return _frozen
    return None


def _frozen(value: Any) -> Hashable:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return frozenset((key, _frozen(each)) for key, each in value.items())
    if isinstance(value, set):
        return frozenset(value)
    return _frozen(value.tolist()) if hasattr(value, "tolist") else value
