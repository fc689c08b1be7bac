"""One shader source for desktop GL, macOS's core profile and GLES 3: only the header differs."""

import re
from functools import cache
from typing import Literal

from panda3d.core import Shader

from game.files.folders import ASSETS

type Dialect = Literal["desktop", "core", "es"]

HEADERS: dict[Dialect, str] = {
    "desktop": "#version 140\n",
    "core": "#version 150\n",
    "es": "#version 300 es\nprecision highp float;\n",
}
#: Each program's vertex and fragment files.
PROGRAMS = {
    "attitude": ("dial.vert", "attitude.frag"),
    "calm": ("water.vert", "calm.frag"),
    "cloud": ("cloud.vert", "puff.frag"),
    "land": ("land.vert", "plain.frag"),
    "machine": ("machine.vert", "plain.frag"),
    "map": ("dial.vert", "map.frag"),
    "plain": ("plain.vert", "plain.frag"),
    "text": ("text.vert", "text.frag"),
    "tracer": ("tracer.vert", "puff.frag"),
    "trail": ("trail.vert", "puff.frag"),
    "water": ("water.vert", "water.frag"),
}


def source(file_name: str, dialect: Dialect) -> str:
    def read(name: str) -> str:
        return (ASSETS / "shaders" / name).read_text(encoding="utf-8")

    return HEADERS[dialect] + re.sub(r'#include "(.+)"', lambda match: read(match[1]), read(file_name))


@cache
def program(name: str, dialect: Dialect) -> Shader:
    vertex, fragment = (source(file_name, dialect) for file_name in PROGRAMS[name])
    return Shader.make(Shader.SL_GLSL, vertex, fragment)
