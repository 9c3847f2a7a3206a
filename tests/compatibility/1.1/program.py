"""Uses the package as its manual shows."""

import contextlib
import math

import foray

EXAMPLES = "../1.0-added/examples"
TINY = f"{EXAMPLES}/tiny.vw"

record = foray.solve(TINY, "a-star:h2", time_limit=60, heat_map=True)
assert (record.status, record.cost, record["optimal"], record.moves) == ("solved", 15, True, 12)
assert "<svg" in record.svg()
assert foray.solve(foray.board("knight", "a1", "h8"), count=True).count == "108"
assert foray.solve(foray.Input(world="old-doubling", target=12), plugins="plugins.py").cost == 3
assert [each.cost for each in foray.compare([TINY], ["bfs", ("a-star", "h1")], repeat=2)] == [15] * 4
with contextlib.suppress(foray.InputError):
    foray.solve(TINY, "no-such-searcher")
    raise AssertionError("an unknown searcher ran")


def first_state(problem):
    """What a heuristic sees at the start, with what can be asked only during the run."""
    seen = []

    def look(state):
        view = state.problem
        if isinstance(view, foray.Terrain):
            asked = (
                len(view.walls),
                view.is_open((1, 1)),
                view.cost((0, 0)),
                len(view.strides),
                view.name((1, 3)),
            )
        else:
            asked = (view.goals, view.edges, view.coordinates) if isinstance(view, foray.Graph) else ()
        seen.append((state, view, asked))
        return 0

    foray.solve(problem, heuristic=look)
    return seen[0]


state, view, asked = first_state(TINY)
assert (state.position, len(state.goals), asked) == ((1, 3), 3, (3, False, 1, 4, "1,3"))
assert (view.width, view.height, view.start, view.goals) == (4, 4, (1, 3), state.goals)
assert (view.visit_cost, view.least_cost) == (1, 1)
state, view, _ = first_state(f"{EXAMPLES}/eight.tiles")
assert (view.width, view.height, sorted(state.board)) == (3, 3, sorted(view.goal))
state, _, (goals, edges, coordinates) = first_state(
    foray.Input(f"{EXAMPLES}/roads.gr", start=1, goal=6, coordinates=f"{EXAMPLES}/roads.co")
)
assert (state.node, goals) == ("1", ("6",)) and edges["1"] and len(coordinates["1"]) == 2


class Own:
    start = 0

    def is_goal(self, state):
        return state == 3

    def successors(self, state):
        yield "up", state + 1, 2


class Aima:
    initial = 0

    def actions(self, state):
        return ["up"]

    def result(self, state, action):
        return state + 1

    def goal_test(self, state):
        return state == 3

    def path_cost(self, so_far, state, action, after):
        return so_far + 2


class Berkeley:
    def getStartState(self):
        return 0

    def isGoalState(self, state):
        return state == 3

    def getSuccessors(self, state):
        return [(state + 1, "up", 2)]


for problem in Own(), Aima(), Berkeley():
    record = foray.solve(problem, heuristic=lambda state: 0, promise="admissible")
    assert (record.cost, record.optimal, record.path, record.plan) == (6, True, [0, 1, 2, 3], ["up"] * 3)

level = foray.Map([[1, 1, 1], [1, 0, 5], [1, 1, 1]], piece="robot")
assert (level.shape, level.route((0, 2), (2, 2)).cost) == ((3, 3), 6) and level.default_algorithm
level[1, 2] = 0
(detour,) = level.routes([((0, 2), (2, 2))], "uniform-cost")
assert (detour.cost, detour.optimal, detour.path.shape, level[1, 2]) == (6, True, (7, 2), 0)
assert level.waypoints(detour.path).tolist() == [[0, 2], [0, 0], [2, 0], [2, 2]]
assert level.route_to_nearest((0, 2), [(2, 2), (1, 0)]).cost == 3
assert level.route_toward((0, 0), (1, 2)).cost == 2
assert level.distances((0, 0))[1].tolist() == [1, math.inf, math.inf]
field = level.field((2, 2))
assert (field.cost((0, 2)), field.next((0, 2))) == (6, (0, 1))

assert foray.lg.moves_from("a1", piece="king", size=3) == [[2, 2, 2], [1, 1, 2], [0, 1, 2]]
assert foray.lg.moves_to("a2", piece="pawn", size=2) == [[0, None], [1, None]]
bundle = foray.lg.bundle(foray.board("king", "a1", "a3"))
assert (bundle.count, bundle.through()["b2"]) == (2, 1) and bundle[0] in list(bundle)
((main, negation),) = foray.lg.zones(["w:king@f1", ("b", "pawn", "h2")], main="h2-h1")
assert (main.negation, main.element, main.end, main.moves, main.time) == (0, "b:pawn@h2", "h1", 1, 2)
assert sorted(negation.trajectories) == [["f1", "g1", "h1"], ["f1", "g2", "h1"]]

print("all is as it was")
