"""A plugin of each kind that Python can define."""

import heapq
import itertools

import foray


@foray.heuristic(promise="admissible", fits=foray.Terrain, prepare=lambda problem: problem.visit_cost)
def old_farthest(state, visit_cost, *, scale=1.0):
    """The way to the farthest goal, and the visits."""
    ways = (state.problem.distance(state.position, goal) for goal in state.goals)
    return scale * (max(ways, default=0) + visit_cost * len(state.goals))


@foray.heuristic(name="old-misplaced", promise="consistent", fits=foray.Tiles)
def misplaced(state, problem):
    """Tiles that are not at home."""
    return sum(tile not in (0, home) for tile, home in zip(state.board, problem.goal, strict=True))


@foray.piece
def old_lance(board, x, y):
    """Rides forward, or takes a dear step to the right."""
    yield from board.ray(x, y, 0, -1)
    yield x + 1, y, 2.5


@foray.searcher(promise=("complete", "optimal"))
def old_a_star(search, heuristic):
    """A*, with a path in each entry."""
    age = itertools.count()
    frontier, best = [(heuristic(search.start), next(age), 0, [search.start])], {search.start: 0}
    while frontier:
        search.count_frontier(len(frontier))
        _, _, g, path = heapq.heappop(frontier)
        if search.is_goal(path[-1]):
            return path
        for state, cost in search.expand(path[-1]):
            if g + cost < best.get(state, float("inf")):
                best[state] = g + cost
                heapq.heappush(frontier, (g + cost + heuristic(state), next(age), g + cost, [*path, state]))
    return None


@foray.world(name="old-doubling")
class Doubling:
    """From 1 to a target, adding one for 0.5 or doubling for 1."""

    start = 1

    def __init__(self, text="", target=20):
        self.target = int(text.split()[-1]) if text else target

    @staticmethod
    def recognise(text):
        return text.startswith("double up to")

    @staticmethod
    def sample(between):
        return {"target": between(1, 50)}

    def is_goal(self, state):
        return state == self.target

    def successors(self, state):
        for action, after, cost in ("add", state + 1, 0.5), ("double", 2 * state, 1):
            if after <= self.target:
                yield action, after, cost
