"""Problems that are written in Python."""

import functools
import math
import warnings
from fractions import Fraction

import pytest
from problems import Aima3, Aima4, Berkeley, Endless, Weighted, least_cost, random_graph

import foray

COSTS = {
    "whole": lambda rng: rng.randrange(10),
    "tenths": lambda rng: rng.randrange(1, 30) / 10,
    "roots": lambda rng: math.sqrt(rng.randrange(1, 9)),
    "tiny": lambda rng: rng.random() * 1e-12,
    "huge": lambda rng: rng.randrange(10**15),
    "penalties": lambda rng: rng.choice([1, 2, 10**12]),
    "fractions": lambda rng: Fraction(rng.randrange(1, 9), 7),
    "closed roads": lambda rng: rng.choice([1, 2, math.inf]),
}


@pytest.mark.parametrize("kind", COSTS)
@pytest.mark.parametrize("interface", [lambda problem: problem, Aima3, Aima4, Berkeley])
def test_the_cost_is_the_least(kind, interface):
    for seed in range(20):
        problem = random_graph(seed, COSTS[kind])
        record, least = foray.solve(interface(problem)), least_cost(problem)
        assert (record.status, record.optimal) == (
            ("unsolvable", False) if least is None else ("solved", True)
        )
        assert record.cost == (
            least if isinstance(least, int | None) else pytest.approx(least, rel=1e-12, abs=0)
        )


@pytest.mark.parametrize("algorithm", ["uniform-cost", "a-star", "ida-star", "lg"])
def test_each_optimal_searcher_agrees(algorithm):
    for seed in range(10):
        problem = random_graph(seed, COSTS["whole"])
        assert foray.solve(problem, algorithm).cost == least_cost(problem)


def test_the_plan_has_the_problems_own_states_and_cheapest_actions():
    problem = Weighted({"a": [(("b", 1), 0.5), (("b", 1), 0.1)], ("b", 1): [(None, 0.2)]}, "a", None)
    record = foray.solve(Aima3(problem))
    assert record.path == ["a", ("b", 1), None]
    assert record.plan == [(("b", 1), 0.1), (None, 0.2)]
    assert (record.cost, record.generated, record.expanded, record.instance) == (0.3, 4, 2, "Aima3")


def test_breadth_first_is_optimal_only_where_costs_are_known_to_be_equal():
    problem = Weighted({0: [(1, 1)]})
    assert not foray.solve(problem, "bfs").optimal
    problem.cost_range = (1, 1)
    assert foray.solve(problem, "bfs").optimal
    problem.edges[0] = [(1, 2)]
    with pytest.raises(ValueError, match="outside the problem's cost_range"):
        foray.solve(problem, "bfs")


def test_a_plan_is_optimal_only_by_a_promise():
    problem = Weighted({0: [(1, 5), (2, 1)], 2: [(1, 1)]})
    misled = foray.solve(problem, heuristic=lambda state: 100 * (state == 2))
    assert (misled.algorithm, misled.cost, misled.optimal) == ("a-star:lambda", 5, False)
    assert foray.solve(problem, heuristic={0: 2, 1: 0, 2: 1}.get, promise="admissible").optimal


def test_heuristics_of_the_courses_work_unchanged():
    class WithH(Aima3):
        def h(self, node):
            return math.inf if node.state == 2 else 0

    graph = Weighted({0: [(1, 5), (2, 1)], 2: [(1, 1)]})
    problem = WithH(graph)
    assert foray.solve(problem, heuristic=problem.h).cost == 5
    assert foray.solve(problem, heuristic=lambda n: 9 * (n.state == 2)).cost == 5
    assert foray.solve(problem, heuristic=lambda n: 9 * (n == 2)).cost == 5
    assert foray.solve(problem, "a-star").cost == 2

    def berkeley(state, problem=None):
        return 0 if problem.isGoalState(state) else 9

    assert foray.solve(Berkeley(graph), heuristic=berkeley).cost == 5


def test_course_problems_may_have_lists_in_their_states():
    class Corners:
        def getStartState(self):
            return 0, []

        def isGoalState(self, state):
            return len(state[1]) == 2

        def getSuccessors(self, state):
            return [((at, sorted({*state[1], at} & {-1, 2})), at, 1) for at in (state[0] - 1, state[0] + 1)]

    assert foray.solve(Corners()).plan == [-1, 0, 1, 2]


@pytest.mark.parametrize(
    ("step", "error", "words"),
    [
        (("go", 1, -1), ValueError, "negative"),
        (("go", 1, -1e-30), ValueError, "negative"),
        (("go", 1, math.nan), ValueError, "must be a number"),
        (("go", 1, "3"), TypeError, "must be a number"),
        (("go", 1, 10**30), OverflowError, "the most that can be counted"),
        (("go", [1], 1), TypeError, "unhashable"),
        ((1, 1), TypeError, r"\(action, state, cost\)"),
        ("abc", TypeError, r"\(action, state, cost\)"),
    ],
)
def test_a_faulty_successor_is_an_error(step, error, words):
    problem = Weighted({})
    problem.successors = lambda state: [step]
    with pytest.raises(error, match=words):
        foray.solve(problem)


def test_a_long_way_cannot_overflow_unseen():
    problem = Weighted({0: [(2, 1)], **{n: [(n + 1, 10**8)] for n in range(2, 102)}}, goal=102)
    assert foray.solve(problem).cost == 10**10 + 1


@pytest.mark.parametrize(
    ("limit", "status"),
    [
        ({"time_limit": 0.05}, "time-limit"),
        ({"node_limit": 100}, "node-limit"),
        ({"memory_limit": 8}, "memory-limit"),
    ],
)
def test_limits_end_an_endless_search(limit, status):
    assert foray.solve(Endless(), "bfs", **limit).status == status


def test_rounding_that_could_misorder_plans_is_told():
    # The first action makes the unit 1, in which 0.9 and 0.2 look alike.
    problem = Weighted({0: [(2, 10**9)], 2: [(3, 0.9), (4, 0.2)], 3: [(1, 1)], 4: [(1, 1)]})
    with pytest.warns(foray.ForayWarning, match="0.9 is rounded up to 1.0, .* cost_unit above 1$") as told:
        foray.solve(problem)
    assert len(told) == 1

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        problem.cost_unit = 10
        assert foray.solve(problem).path == [0, 2, 4, 1]
        assert foray.solve(Weighted({0: [(2, 2**0.5)], 2: [(1, 1 / 3)]})).optimal


def test_a_path_cost_that_does_not_add_is_refused():
    problem = Aima3(Weighted({0: [(1, 5)]}))
    problem.path_cost = lambda c, state1, action, state2: max(c, action[1])
    with pytest.raises(ValueError, match="must be c plus"):
        foray.solve(problem)


def test_an_aima_heuristic_gets_a_node_however_it_reads_the_state():
    class Line:
        initial = (3,)

        def actions(self, state):
            return (-1, 1)

        def result(self, state, action):
            return (state[0] + action,)

        def goal_test(self, state):
            return state == (0,)

        def h(self, node):
            return abs(node.state[0])

    line = Line()
    for heuristic in (
        lambda node: sum(abs(node.state[i]) for i in range(1)),
        lambda node: max(line.h(node), 0),
        lambda node, problem: problem.h(node),
        functools.cache(line.h),
        functools.partial(Line.h, line),
        lambda state: abs(state[0]),
    ):
        assert foray.solve(line, heuristic=heuristic).expanded == 3
