"""Gathers the licences of everything that a build carries."""

import re
import shutil
import zipfile
from pathlib import Path

from freezing.toolbox import ROOT, run_step
from game.mistakes import Mistake

_LICENCE_FILE = re.compile(r"[^/]+\.dist-info/(licenses/.*[^/]|(LICEN[CS]E|COPYING|NOTICE)[^/]*)")
_PYTHON_LICENCE = "license._Printer__setup(); print(*license._Printer__lines, sep='\\n')"


def write_licences(python: Path, wheels: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", folder / "wingover.txt")
    shutil.copy(ROOT / "assets" / "fonts" / "OFL.txt", folder / "manrope-font.txt")
    shutil.copy(Path(__file__).with_name("panda3d-libraries.txt"), folder)
    text = run_step("Reading Python's licence", [python, "-c", _PYTHON_LICENCE])
    (folder / "python.txt").write_text(text, encoding="utf-8")
    for wheel in wheels.glob("*.whl"):
        name, version = wheel.name.split("-")[:2]
        (folder / f"{name.lower()}-{version}.txt").write_bytes(_licence_of(wheel))


def _licence_of(wheel: Path) -> bytes:
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        if found := list(filter(_LICENCE_FILE.fullmatch, names)):
            return b"\n".join(f"==== {name}\n\n".encode() + archive.read(name) for name in found)
        # With no text to copy, the metadata at least names the authors and the licence.
        for name in names:
            if name.endswith(".dist-info/METADATA"):
                return archive.read(name)
    raise Mistake(f"{wheel} is not a wheel: it has no metadata")
