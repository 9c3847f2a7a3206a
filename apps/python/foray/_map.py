"""`Map`: a pathfinder for NumPy arrays. NumPy is imported only when a map is made."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from . import _faults, _native
from ._daemons import Result, guarded
from ._inputs import Path, entries_of
from ._native import InputError, PluginError
from ._sessions import session_with

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    Cell = Sequence[int] | NDArray[np.integer[Any]]
    Cells = Cell | Iterable[Cell] | NDArray[np.bool_]


class Route(NamedTuple):
    cost: float
    path: NDArray[np.int64]
    """A (row, column) for every cell stood on, the start first."""
    optimal: bool


class Field:
    """The cheapest ways from every cell to the nearest goal, on the map as it was."""

    def __init__(self, native: _native.Field) -> None:
        self._native = native

    def cost(self, cell: Cell) -> float:
        """`inf` for a wall, and where no goal can be reached."""
        return self._native.cost(cell)

    def next(self, cell: Cell) -> tuple[int, int] | None:
        """Where to move from here; None on a goal, and where the cost is infinite."""
        return self._native.next(cell)


class Map:
    """A piece on a rectangle of cells, each a (row, column). Many threads may ask and change it at once.

    `costs` is a 2-D array of the costs of entering cells, in which 0, negative, infinite and masked cells are
    walls; or a file with a map, maze or grid. `piece` is a name or a decorated function, by default
    `octile-mover` or the file's usual one. Other keywords are settings, such as `cost_rule="mean"`. The map
    knows the functions that were decorated before it was made, and `plugins`.
    """

    def __init__(
        self,
        costs: ArrayLike | Path,
        piece: Any = None,
        *,
        plugins: Path | Iterable[Path] = (),
        **settings: Any,
    ) -> None:
        import numpy

        self._numpy = numpy
        entries = entries_of({"piece": piece, **settings})
        with _faults.reraising(BaseException):
            session = session_with(plugins)
            if isinstance(costs, str | os.PathLike):
                os.stat(costs)  # for Python's own FileNotFoundError
                self._native = _native.Map(session, entries, os.fsdecode(costs))
            else:
                cells = numpy.asanyarray(costs)
                if cells.ndim != 2:
                    raise InputError(f"a map's costs have 2 dimensions, not {cells.ndim}")
                _native.check_map_size(*cells.shape)
                self._native = _native.Map(session, entries, *cells.shape, self._real_numbers(cells).ravel())
        self.shape: tuple[int, int] = self._native.shape()
        for note in self._native.notes():
            _faults.warn(note)

    def __repr__(self) -> str:
        return f"<foray.Map of {self.shape[0]} rows and {self.shape[1]} columns>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a foray.Map cannot be copied or pickled; make another from its costs, level[...]")

    @property
    def default_algorithm(self) -> str:
        """What a query that names no algorithm takes, on the map as it is now."""
        return _ask(self._native.default_algorithm)

    def route(self, start: Cell, goal: Cell, algorithm: str | None = None) -> Route | None:
        """None if there is no route. `algorithm` is written as for `-a`."""
        found = _ask(self._native.route, start, goal, algorithm or "")
        return found and self._route(found)

    def routes(
        self, pairs: Iterable[Sequence[Cell]] | ArrayLike, algorithm: str | None = None
    ) -> list[Route | None]:
        """A `route` for each pair of a start and a goal, in one call."""
        ends = self._whole_numbers(pairs, (2, 2), "pairs of cells")
        found = _ask(self._native.routes, ends[:, 0].tolist(), ends[:, 1].tolist(), algorithm or "")
        return [each and self._route(each) for each in found]

    def route_to_nearest(self, start: Cell, goals: Cells, algorithm: str | None = None) -> Route | None:
        """To the goal that is cheapest to reach."""
        found = _ask(self._native.route_to_nearest, start, self._cells(goals), algorithm or "")
        return found and self._route(found)

    def route_toward(self, start: Cell, goal: Cell, algorithm: str | None = None) -> Route:
        """To the goal, or if that is a wall or cut off, to the reachable cell that is closest to it."""
        return self._route(_ask(self._native.route_toward, start, goal, algorithm or ""))

    def distances(self, sources: Cells) -> NDArray[np.float64]:
        """The least cost from any source to each cell; `inf` where there is no route."""
        return self._numpy.asarray(_ask(self._native.distances, self._cells(sources))).reshape(self.shape)

    def field(self, goals: Cells) -> Field:
        """For a crowd: each unit reads its next step to the nearest goal."""
        return Field(_ask(self._native.field, self._cells(goals)))

    def waypoints(self, path: Cells) -> NDArray[np.int64]:
        """Where on a path a unit that walks in straight lines must turn. It is not the shortest way."""
        return self._path(_ask(self._native.waypoints, self._cells(path)))

    def __getitem__(self, key: Any) -> Any:
        """The costs of the cells at any NumPy index; 0 for a wall."""
        cells, shape = self._indexed(key)
        costs = self._numpy.asarray(_ask(self._native.costs, cells)).reshape(shape)
        costs.flags.writeable = False  # or map[row][column] = 0 would change a copy, unnoticed
        return costs[()]

    def __setitem__(self, key: Any, costs: ArrayLike) -> None:
        """Other threads may see the cells change one by one."""
        if type(costs) in (int, float) and self._is_cell(key):
            _ask(self._native.set_cost, key, costs)
            return
        cells, shape = self._indexed(key)
        spread = self._numpy.broadcast_to(self._real_numbers(costs), shape)
        if self._numpy.isnan(spread).any():
            raise InputError("a cost is not a number; for a wall give 0")
        for cell, cost in zip(cells, spread.ravel().tolist(), strict=True):
            _ask(self._native.set_cost, cell, cost)

    def _is_cell(self, key: Any) -> bool:
        return (
            type(key) is tuple
            and len(key) == 2
            and all(
                type(place) is int and 0 <= place < side for place, side in zip(key, self.shape, strict=True)
            )
        )

    def _indexed(self, key: Any) -> tuple[list[Any], tuple[int, ...]]:
        if self._is_cell(key):
            return [key], ()
        numpy = self._numpy
        rows, columns = (
            numpy.broadcast_to(axis, self.shape)[key] for axis in numpy.indices(self.shape, sparse=True)
        )
        return numpy.stack([rows.ravel(), columns.ravel()], axis=1).tolist(), rows.shape

    def _real_numbers(self, given: Any) -> NDArray[np.float64]:
        array = self._numpy.asanyarray(given)
        if array.dtype.kind not in "biufO":
            raise TypeError(f"costs are real numbers, not {array.dtype}")
        filled = array.filled(0) if hasattr(array, "filled") else array
        return self._numpy.asarray(filled, dtype=float)

    def _whole_numbers(self, given: Any, shape: tuple[int, ...], what: str) -> NDArray[np.int64]:
        array = self._numpy.asarray(given if isinstance(given, self._numpy.ndarray) else list(given))
        if array.size > 0 and (array.dtype.kind not in "iu" or shape not in (array.shape, array.shape[1:])):
            raise TypeError(f"expected {what}, each a (row, column) of whole numbers")
        return array.reshape(-1, *shape)

    def _cells(self, given: Any) -> Any:
        """From one cell, several, or a mask of the map's shape."""
        if getattr(given, "dtype", None) == "bool" and given.shape == self.shape:
            return self._numpy.argwhere(given).tolist()
        if isinstance(given, tuple) and [getattr(each, "ndim", 0) for each in given] == [1, 1]:
            raise TypeError(
                "two arrays may be two cells, or rows and columns; give a list, or use np.argwhere"
            )
        return self._whole_numbers(given, (2,), "cells").tolist()

    def _path(self, packed: bytearray) -> NDArray[np.int64]:
        return self._numpy.ndarray((len(packed) // 16, 2), self._numpy.int64, packed)

    def _route(self, found: tuple[float, bytearray, bool]) -> Route:
        return tuple.__new__(Route, (found[0], self._path(found[1]), found[2]))


def _ask(call: Callable[..., Result], *arguments: Any) -> Result:
    try:
        return guarded(call, *arguments)
    except PluginError:
        _faults.raise_unwatched()
        raise
