"""One shader source for desktop GL, macOS's core profile and GLES 3: only the header differs."""

import re
import sys
from functools import cache
from pathlib import Path
from typing import Literal

from panda3d.core import Shader

from game.files.folders import ASSETS

type Dialect = Literal["desktop", "core", "es"]

HEADERS: dict[Dialect, str] = {
    "desktop": "#version 140\n",
    "core": "#version 150\n",
    "es": "#version 300 es\nprecision highp float;\n",
}
_FOLDER = ASSETS / "shaders"
#: Each program's vertex and fragment files, by its name.
PROGRAMS: dict[str, tuple[Path, Path]] = {}


def register_program(name: str, vertex: str | Path, fragment: str | Path) -> None:
    """A file is a whole path, or a name in `assets/shaders`. It may `#include` what is there."""
    files = (_FOLDER / vertex, _FOLDER / fragment)
    if PROGRAMS.setdefault(name, files) != files:
        raise ValueError(f"there is already a shader program named {name!r}")


register_program("plain", "plain.vert", "plain.frag")
register_program("land", "land.vert", "plain.frag")
register_program("machine", "machine.vert", "plain.frag")
register_program("map", "dial.vert", "map.frag")
register_program("stock", "stock.vert", "stock.frag")
register_program("text", "text.vert", "text.frag")


def dialect_for(mobile: bool) -> Dialect:
    return "es" if mobile else "core" if sys.platform == "darwin" else "desktop"


def source(file: Path, dialect: Dialect) -> str:
    def included(match: re.Match[str]) -> str:
        return (_FOLDER / match[1]).read_text(encoding="utf-8")

    return HEADERS[dialect] + re.sub(r'#include "(.+)"', included, file.read_text(encoding="utf-8"))


@cache
def program(name: str, dialect: Dialect) -> Shader:
    vertex, fragment = (source(file, dialect) for file in PROGRAMS[name])
    return Shader.make(Shader.SL_GLSL, vertex, fragment)
