"""Lets a plugin import the files beside it, while thirty folders each have a `util.py`.

Each folder is a package of its own, and the modules in it get an `__import__` that looks there first.
"""

import builtins
import itertools
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from types import CodeType, ModuleType
from typing import Any

from . import _faults
from ._own_paths import OwnPaths

_folders: dict[str, "_Folder"] = {}
_own_paths: dict[str, OwnPaths] = {}
"""By the name of a plugin's module."""
_added_folders: dict[str, list[str]] = {}
"""By a plugin's file: those of its own that it has put on `sys.path`."""
_numbers = itertools.count(1)


class _Folder:
    def __init__(self, path: str) -> None:
        self.path = path
        self.package = f"foray_plugins_{next(_numbers)}"
        self.builtins = {**vars(builtins), "__import__": self._import}
        self.sources: dict[str, bytes] = {}
        self._neighbours: dict[str, bool] = {}
        spec = ModuleSpec(self.package, None, is_package=True)
        spec.submodule_search_locations = [path]
        sys.modules[self.package] = module_from_spec(spec)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(self.package + ".") else None
        if spec is not None and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self)
        return spec

    def has_changed(self) -> bool:
        self._neighbours.clear()
        return any(_read(file) != source for file, source in self.sources.items())

    def _has_neighbour(self, name: str) -> bool:
        """Remembered, as a heuristic may import something each time it is called."""
        if name not in self._neighbours:
            self._neighbours[name] = _is_neighbour(self.path, name)
        return self._neighbours[name]

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        own = f"{self.package}.{top}"
        # A file called numpy.py that imports numpy does not mean itself.
        importer = (globals or {}).get("__name__", "")
        is_itself = importer == own and not hasattr(sys.modules.get(own), "__path__")
        if level > 0 or is_itself or not self._has_neighbour(top):
            if importer in _own_paths:
                _own_paths[importer].put_in_force()
            return builtins.__import__(name, globals, locals, fromlist or (), level)
        module = builtins.__import__(f"{self.package}.{name}", globals, locals, fromlist or ())
        return module if fromlist else sys.modules[own]


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, folder: _Folder) -> None:
        super().__init__(name, path)
        self._folder = folder

    def get_code(self, fullname: str) -> CodeType:
        """Reads and writes no bytecode, which would miss a quick edit and litter a folder of submissions."""
        _faults.users_files.add(self.path)
        source = self._folder.sources[self.path] = self.get_data(self.path)
        return compile(source, self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._folder.builtins
        super().exec_module(module)


def import_file(file: str) -> ModuleType:
    """Runs the file, unless it has run and nothing that was imported from its folder has changed since."""
    path, name = os.path.split(file)
    folder = _folders.get(path)
    if folder is None or folder.has_changed():
        folder = _folders[path] = _Folder(path)
    name = f"{folder.package}.{os.path.splitext(name)[0].replace('.', '-')}"
    known = sys.modules.get(name)
    if known is not None and known.__file__ == file:
        return known
    loader = _Loader(name, file, folder)
    spec = ModuleSpec(name, loader, origin=file)
    spec.has_location = True
    module = sys.modules[name] = module_from_spec(spec)
    paths = _own_paths[name] = OwnPaths(path)
    paths.put_in_force()
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    finally:
        _added_folders[file] = paths.settle()
    return module


def imported_files(file: str) -> list[str]:
    """The neighbours that the file imports, at any remove, and in functions that have not run yet too."""
    folders = [os.path.dirname(file), *_added_folders.get(file, ())]
    found = [file]
    for each in found:
        for name, folder in itertools.product(_imported_names(each), folders):
            for neighbour in _files_of(os.path.join(folder, name)):
                if neighbour not in found:
                    found.append(neighbour)
    return sorted(found[1:])


def _is_neighbour(folder: str, name: str) -> bool:
    path = os.path.join(folder, name)
    if name == "foray" or name in sys.builtin_module_names:
        return False
    if os.path.isfile(path + "/__init__.py"):
        return True
    if os.path.isfile(path + ".py"):
        # A classmate's plugin that happens to be called heapq.py is not what anyone means.
        return name not in sys.stdlib_module_names or b"foray" not in _read(path + ".py")
    # As in Python, a plain folder is a package only where nothing else has its name.
    return os.path.isdir(path) and name not in sys.modules and find_spec(name) is None


def _imported_names(file: str) -> Iterator[str]:
    import ast

    try:
        tree = ast.parse(_read(file))
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from (alias.name.partition(".")[0] for alias in node.names)


def _files_of(module: str) -> list[str]:
    if not _is_neighbour(*os.path.split(module)):
        return []
    if os.path.isfile(module + ".py"):
        return [module + ".py"]
    return [
        os.path.join(top, name) for top, _, names in os.walk(module) for name in names if name.endswith(".py")
    ]


def _read(file: str) -> bytes:
    try:
        with open(file, "rb") as source:
            return source.read()
    except OSError:
        return b""
