"""The folder that Panda3D's tools are run in, and the options that every platform shares."""

import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from freezing.toolbox import ROOT, fresh_folder, run_step
from game import VERSION
from game.errors import UserError
from game.files import frozen_models

NAME = "wingover"
PACKAGES = ("components", "systems", "game", "wingover")
#: Carried whether or not the game uses them, as a user's maneuver file may.
STANDARD_MODULES = """
    abc array bisect cmath collections colorsys contextlib copy csv dataclasses datetime decimal enum
    fractions functools heapq itertools json logging math numbers operator pathlib pprint random re
    statistics string struct textwrap time tomllib types typing warnings __future__
"""
#: What compiled modules import, which the freezer cannot see.
_HIDDEN_MODULES = ("secrets", "unicodedata", "_strptime", "encodings.idna")
_HIDDEN_IN_NUMPY = re.compile(
    r"(numpy/(?:_core|random)/(?!__|\w+_tests|_simd|cversions)\w+)\.(?:py|.*\.so|.*\.pyd)"
)
#: Imported only on paths that the game never takes. `decimal` and `hashlib` work without their C halves.
_UNUSED_MODULES = """
    tkinter _tkinter ssl _ssl _hashlib _wmi sqlite3 curses readline test unittest pydoc
    setuptools distutils pip wheel pkg_resources numpy.f2py numpy.testing numpy.distutils PIL._avif
    PIL._webp PIL._imagingcms PIL._imagingtk _decimal gltf screeninfo
"""
#: These need Gymnasium, which no packaged game carries.
_FOR_GYM = ("wingover.gym", "game.application.scripting.environments")
_SETUP = Path(__file__).with_name("panda_setup.py")


def stage_code(folder: Path) -> Path:
    fresh_folder(folder)
    shutil.copy(ROOT / "main.py", folder)
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    return folder


def own_modules(stage: Path) -> list[str]:
    """All of them: commands, views and maneuvers are imported by name, out of the freezer's sight."""
    files = (path.relative_to(stage) for package in PACKAGES for path in (stage / package).rglob("*.py"))
    names = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files)
    return sorted(name for name in names if not (name.endswith("__main__") or name.startswith(_FOR_GYM)))


def numpy_modules(wheels: Path) -> list[str]:
    """Read from the wheel, as they change from version to version and a wildcard finds none in it."""
    with zipfile.ZipFile(next(wheels.glob("numpy-*.whl"))) as wheel:
        matches = filter(None, map(_HIDDEN_IN_NUMPY.fullmatch, wheel.namelist()))
        return [match[1].replace("/", ".") for match in matches]


def stage_chardet_models(stage: Path, wheels: Path) -> str:
    """The freezer carries only modules, so chardet's data becomes one. Returns its name."""
    data = io.BytesIO()
    with zipfile.ZipFile(next(wheels.glob("chardet-*.whl"))) as wheel, zipfile.ZipFile(data, "w") as archive:
        for name in wheel.namelist():
            if name.startswith("chardet/models/") and name.endswith(".bin"):
                archive.writestr(zipfile.ZipInfo(Path(name).name), wheel.read(name))
    (stage / f"{frozen_models.MODULE}.py").write_text(f"ARCHIVE = {data.getvalue()!r}\n", encoding="utf-8")
    return frozen_models.MODULE


def shared_options(
    stage: Path, wanted: Iterable[str], wheels: Path, absent: Sequence[str], hidden: Sequence[str] = ()
) -> dict[str, Any]:
    """Options of `build_apps`. It is to take `wanted` from the folder `wheels`, and from nowhere else."""
    lines = ["--no-index", "--pre", f"--find-links {wheels.as_uri()}", *wanted]
    (stage / "requirements.txt").write_text("\n".join(lines), encoding="utf-8")
    modules = [
        *own_modules(stage),
        *STANDARD_MODULES.split(),
        *_HIDDEN_MODULES,
        *hidden,
        *numpy_modules(wheels),
        stage_chardet_models(stage, wheels),
    ]
    return {
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
        "strip_docstrings": False,  # Else `help` and `__doc__` would differ in a user's file.
        "include_modules": {"*": modules},
        "exclude_modules": {"*": [*_UNUSED_MODULES.split(), *absent]},
        "icons": {"*": sorted(str(path) for path in (ROOT / "assets" / "icons").glob("icon-*.png"))},
    }


def freeze(
    python: Path, stage: Path, command: str, options: Mapping[str, Any], platform: str, script: Path = _SETUP
) -> None:
    """Run `build_apps` or `bdist_apps`. They leave their work in the stage's build/ and dist/."""
    setup = {"name": NAME, "version": VERSION, "packages": [], "options": {"build_apps": options}}
    (stage / "setup.json").write_text(json.dumps(setup, indent=2), encoding="utf-8")
    output = run_step(f"Running {command} for {platform}", [python, script, command], stage)
    # Panda3D only mentions this and goes on, to a program that could not start.
    for line in output.splitlines():
        if line.startswith("Unknown module: ") and line.split()[2].partition(".")[0] in PACKAGES:
            raise UserError(f"{command} could not freeze the game: {line}")
