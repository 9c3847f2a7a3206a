"""Problems for the worlds that are loaded: files, boards and options."""

import os
from collections.abc import Iterable
from numbers import Integral
from typing import Any

from . import _native
from ._options import option_name, option_text

Path = str | os.PathLike[str]
SquareName = str | tuple[int, int]

_ALIASES = {"start": "from", "goal": "to"}


class Input:
    """A file, a world and its options, as `foray solve` takes them. With neither of the first, it is a board.

    `start` and `goal` stand for --from and --to, and an underscore for a dash. A square is its name, or a
    tuple that stands for `X,Y`. A list repeats an option.
    """

    def __init__(self, file: Path | None = None, world: str | None = None, **options: Any) -> None:
        if file is None and world is None and not options:
            raise TypeError(
                "give a problem: a file, an object, or a board as in piece='knight', start='a1', goal='h8'"
            )
        self.file = None if file is None else os.fsdecode(file)
        self.world = world or ("board" if file is None else "")
        self.options = options

    def __repr__(self) -> str:
        given = {"file": self.file, "world": self.world, **self.options}
        return f"foray.Input({', '.join(f'{key}={value!r}' for key, value in given.items() if value)})"

    def _open(self, session: _native.Session) -> _native.Input:
        if self.file not in (None, "-"):
            os.stat(str(self.file))  # for Python's own FileNotFoundError
        return session.open(_text("world", self.world), entries_of(self.options), self.file)


def entries_of(options: dict[str, Any]) -> list[tuple[str, str]]:
    """Keywords as a world's options."""
    entries = []
    for key, value in options.items():
        name = _ALIASES.get(key) or option_name(key)
        entries += [(name, _text(name, each)) for each in _repeats(value) if each is not None]
    return entries


def board(
    piece: Any,
    start: SquareName,
    goal: SquareName | Iterable[SquareName],
    size: int | tuple[int, int] | None = None,
    blocked: Iterable[SquareName] | str = (),
    pass_through: bool = False,
) -> Input:
    """A piece on a board, by default of 8 by 8. A list of goals means all of them, in any order."""
    squares = blocked if isinstance(blocked, str) else list(blocked)
    return Input(
        piece=piece, start=start, goal=goal, size=size, blocked=squares, pass_through=pass_through or None
    )


def several(values: Any) -> list[Any]:
    is_one = isinstance(values, str | bytes) or not isinstance(values, Iterable) or hasattr(values, "is_goal")
    return [values] if is_one else list(values)


def _repeats(value: Any) -> Iterable[Any]:
    """A tuple or array of two numbers is one square or size, and any other collection is several values."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable) or isinstance(value, type):
        return [value]
    values = sorted(value) if isinstance(value, set | frozenset) else list(value)
    if (
        not isinstance(value, list | set | frozenset)
        and len(values) == 2
        and all(isinstance(each, Integral) for each in values)
    ):
        return [tuple(values)]
    return [
        tuple(each) if isinstance(each, Iterable) and not isinstance(each, str) else each for each in values
    ]


def _text(name: str, value: Any) -> str:
    if (definition := getattr(value, "__foray__", None)) is not None:
        return f"python/{definition.name}"
    if name == "size" and isinstance(value, tuple):
        return "x".join(map(str, value))
    return option_text(value)
