"""Keeps Panda3D's freezer from taking after the Python that runs it. It runs in the tools' environment."""

import ast
import json
import sys
import sysconfig
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from direct.dist import FreezeTool

#: Inside every libpython 3.13 (Modules/Setup.bootstrap and config.c), or inside Panda3D's launcher.
_BUILT_INTO_THE_PHONE = """
    _abc _ast _codecs _collections _functools _imp _io _locale _operator _signal _sre _stat _string
    _suggestions _symtable _sysconfig _thread _tokenize _tracemalloc _typing _warnings _weakref atexit
    builtins errno faulthandler gc itertools marshal posix pwd sys time android_log android_support
"""


def ignore_host_python() -> None:
    """The freezer takes a module that is built into the host's Python, as `math` is on Debian and Windows,
    to be built into the phone's, and then copies it under a name that the phone never looks for.
    It would also look inside every package that the tools have imported.
    """
    phone = {"builtin_module_names": tuple(_BUILT_INTO_THE_PHONE.split()), "modules": {}}
    FreezeTool.__dict__["sys"] = SimpleNamespace(**vars(sys) | phone)


def use_reporting_freezer() -> None:
    FreezeTool.__dict__["Freezer"] = _ReportingFreezer


class _ReportingFreezer(FreezeTool.Freezer):
    """Leaves `modules-PLATFORM.json` in the stage: the compiled modules in use, and any that are lacking."""

    mf: Any  # Its module finder.

    def __init__(self, path: list[str], **options: Any) -> None:
        stage = str(Path.cwd())
        standard = sysconfig.get_path("stdlib")
        # Nothing may come from the tools' own packages.
        wheels = sorted((entry for entry in path if ".whl" in entry), key=lambda entry: Path(entry).name)
        super().__init__(path=[*wheels, stage, standard], **options)

    def done(self, *arguments: Any, **options: Any) -> None:
        super().done(*arguments, **options)
        built_in = _BUILT_INTO_THE_PHONE.split()
        found = self.mf.modules.items()
        compiled = [name for name, module in found if not module.__code__ and name not in built_in]
        report = {"compiled": sorted(compiled), "lacking": dict(self._lacking())}
        Path(f"modules-{self.platform}.json").write_text(json.dumps(report, indent=2), encoding="utf-8")

    def _lacking(self) -> Iterator[tuple[str, str]]:
        """Each with its importer. Only imports that are sure to run count: the rest are mostly optional."""
        named = [name for name, wish in self.modules.items() if not (wish.implicit or wish.exclude)]
        waiting = [(name, "the game") for name in named]
        seen = set(_BUILT_INTO_THE_PHONE.split())
        left_out = set(self.mf.excludes) - sys.stdlib_module_names
        while waiting:
            name, importer = waiting.pop()
            if name in seen:
                continue
            seen.add(name)
            if name in self.mf.modules:
                waiting += [(imported, name) for imported in self._sure_imports(name)]
            elif "." not in name and name not in left_out:
                yield name, importer

    def _sure_imports(self, name: str) -> Iterator[str]:
        yield name.rpartition(".")[0] or name
        module = self.mf.modules[name]
        source = module.__code__ and module.__file__ and self.mf._open_file(module.__file__, "rb")
        if not source:
            return
        with source:
            statements = ast.parse(source.read()).body
        package = name if module.__path__ else name.rpartition(".")[0]
        for statement in statements:
            if isinstance(statement, ast.Import):
                for alias in statement.names:
                    yield from (alias.name, alias.name.partition(".")[0])
            elif isinstance(statement, ast.ImportFrom):
                base = resolve_name("." * statement.level + (statement.module or ""), package)
                yield from (base, base.partition(".")[0])
                yield from (f"{base}.{alias.name}" for alias in statement.names)
