"""Keeps apart the modules that plugins find by adding their own folders to `sys.path`."""

import os
import sys
from types import ModuleType


class OwnPaths:
    """What one plugin has added to `sys.path` within its folder, and has imported from there.

    Only one plugin's are in force at a time: those of the last to be loaded, or to import something.
    """

    _in_force: "OwnPaths | None" = None

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._paths: list[str] = []
        self._modules: dict[str, ModuleType] = {}
        self._usual_paths: list[str] = []

    def put_in_force(self) -> None:
        if OwnPaths._in_force is self:
            return
        if OwnPaths._in_force is not None:
            OwnPaths._in_force._withdraw()
        OwnPaths._in_force = self
        self._usual_paths = list(sys.path)
        sys.path[:0] = self._paths
        sys.modules.update(self._modules)

    def settle(self) -> list[str]:
        """Call it when the plugin has run, before the working folder changes. Returns the folders."""
        for index, entry in enumerate(sys.path):
            path = os.path.realpath(entry)
            if entry not in self._usual_paths and os.path.commonpath([path, self._folder]) == self._folder:
                sys.path[index] = path
                self._paths += [] if path in self._paths else [path]
        return self._paths

    def _withdraw(self) -> None:
        if not self._paths:
            return
        sys.path[:] = [path for path in sys.path if path not in self._paths or path in self._usual_paths]
        own = {name for name, module in list(sys.modules.items()) if self._holds(name, module)}
        names = [name for name in list(sys.modules) if name.partition(".")[0] in own]
        self._modules = {name: sys.modules.pop(name) for name in names}

    def _holds(self, name: str, module: object) -> bool:
        members = getattr(module, "__dict__", {})
        places = [members["__file__"]] if members.get("__file__") else list(members.get("__path__", ()))
        return name.isidentifier() and any(
            os.path.realpath(place).removesuffix(".py").removesuffix("/__init__") == os.path.join(path, name)
            for place in places
            for path in self._paths
            if path not in self._usual_paths
        )
