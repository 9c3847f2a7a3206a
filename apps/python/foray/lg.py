"""Linguistic Geometry: distance tables, bundles of trajectories, and zones. The manual is docs/zones.md."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from . import _faults, _native
from ._inputs import Input, Path, SquareName, _repeats, _text
from ._native import InputError, PluginError
from ._running import Posed
from ._sessions import session_with
from ._solving import solve

__all__ = ["Bundle", "Link", "bundle", "moves_from", "moves_to", "zones"]

Table = list[list[int | None]]
Plugins = Path | Iterable[Path]


class Bundle:
    """Trajectories that are counted and numbered without being listed.

    `bundle[k]` is the k-th from 0, as a list of squares, and iterating gives them all. `count` stands in
    for `len`, which cannot be as large.
    """

    def __init__(self, count: str, make: Callable[[], _native.Trajectories]) -> None:
        self.count = _number(count)
        self._native = functools.cache(make)

    def __repr__(self) -> str:
        return f"<foray.lg.Bundle of {_digits(self.count)}>"

    def __bool__(self) -> bool:
        return self.count > 0

    def __getitem__(self, index: int) -> list[str]:
        if not -self.count <= index < self.count:
            raise IndexError(f"the bundle has {_digits(self.count)} trajectories")
        return self._native().kth(_digits(int(index) % self.count + 1))

    def __iter__(self) -> Iterator[list[str]]:
        return map(self.__getitem__, range(self.count))

    def through(self) -> dict[str, int]:
        """How many pass through each square."""
        return {square: _number(count) for square, count in self._native().through().items()}


class Link(NamedTuple):
    """The trajectories of one element to one square of a zone. Negation 0 is the main trajectory."""

    negation: int
    element: str
    end: str
    moves: int
    time: int
    trajectories: Bundle


def moves_from(
    square: SquareName, problem: Path | Input | None = None, *, plugins: Plugins = (), **options: Any
) -> Table:
    """The fewest moves from a square to each other, in rows from the top; None where there is no route.

    The terrain is a file, an `Input`, or a board as in `piece="knight", size=5, blocked=["c3"]`.
    """
    return _table(square, False, problem, plugins, options)


def moves_to(
    square: SquareName, problem: Path | Input | None = None, *, plugins: Plugins = (), **options: Any
) -> Table:
    """As `moves_from`, but to the square, which differs for a one-way piece."""
    return _table(square, True, problem, plugins, options)


def bundle(problem: Path | Input | Any = None, **keywords: Any) -> Bundle:
    """All the cheapest trajectories of a problem, which is given and limited as for `foray.solve`.

    Raises RuntimeError if a limit is reached first.
    """
    record = solve(problem, count=True, **keywords)
    if record.count is None or record._outcome is None:
        kinds = {"unsupported": InputError, "failed": PluginError}
        raise kinds.get(record.status, RuntimeError)(record.message)
    trajectories = record._outcome.trajectories()
    return Bundle(trajectories.count(), lambda: trajectories)


def zones(
    elements: Iterable[str | tuple[str, Any, SquareName]] = (),
    *,
    fen: str | None = None,
    main: str | Iterable[SquareName] | None = None,
    horizon: int | None = None,
    size: int | tuple[int, int] | None = None,
    blocked: str | Iterable[SquareName] = (),
    pass_through: bool = False,
    ends_act: bool = False,
    single: bool = False,
    moves: str | Iterable[str] = (),
    plugins: Plugins = (),
) -> Iterator[list[Link]]:
    """The zones of a position, one at a time: each is its links, with the main trajectory first.

    The keywords are the flags of `foray lg zones`. An element is `"w:king@f6"` or `("w", "king", "f6")`.
    Zones that the `moves` end are left out.
    """
    if main is not None and not isinstance(main, str):
        main = "-".join(_text("main", square) for square in main)
    given = {
        "element": [_element(each) for each in ([elements] if isinstance(elements, str) else elements)],
        "fen": fen,
        "main": main,
        "horizon": horizon,
        "size": size,
        "blocked": blocked,
        "pass-through": pass_through,
        "ends-act": ends_act,
        "single": single,
        "moves": moves,
    }
    options = [
        (name, _text(name, each))
        for name in given
        for each in _repeats(given[name])
        if each not in (None, "")
    ]
    with _faults.reraising(BaseException):
        series = _native.Zones(session_with(plugins), options, _faults.warn)

    def following() -> list[Link] | None:
        with _faults.reraising(BaseException):
            links = series.next()
        if links is None:
            return None
        return [Link(*link.fields(), Bundle(link.count(), link.trajectories)) for link in links]

    return iter(following, None)


def _element(element: str | tuple[str, Any, SquareName]) -> str:
    if isinstance(element, str):
        return element
    side, piece, square = element
    return f"{side}:{_text('piece', piece)}@{_text('square', square)}"


def _table(
    square: SquareName, is_inward: bool, problem: Any, plugins: Plugins, options: dict[str, Any]
) -> Table:
    with _faults.reraising(BaseException):
        session = session_with(plugins)
        try:
            posed = Posed(session, problem, {"start": square, "goal": square, **options})
        except InputError:
            if problem is None:
                raise
            posed = Posed(session, problem, options)  # a grid has its own start, and takes no other
        if len(posed.input) != 1:
            raise InputError(f"{problem} holds {len(posed.input):,} problems, and a table is of one")
        rows = _native.moves_table(posed.input, _text("square", square), is_inward)
    return [[None if moves < 0 else moves for moves in row] for row in rows]


# Python refuses to turn more than 4,300 digits into an int, or back, but not by way of Decimal.
def _number(digits: str) -> int:
    from decimal import Decimal

    return int(Decimal(digits))


def _digits(number: int) -> str:
    from decimal import Decimal

    return str(Decimal(number))
