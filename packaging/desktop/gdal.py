"""What the archives need in order to carry rasterio, and the GDAL and PROJ inside its wheels."""

import re
import zipfile
from pathlib import Path, PurePosixPath

from freezing.wheels import download

#: The last with wheels for glibc 2.17, and for Intel Macs before macOS 15.
RASTERIO = "rasterio==1.4.3"
#: Its macOS wheels ask for a later system than the game does. There, only the formats that need it are lost.
RASTERIO_TAGS = {"macosx_11_0_arm64": "macosx_14_0_arm64", "macosx_10_13_x86_64": "macosx_10_15_x86_64"}
#: Its command line, and what only that and its plots need.
UNUSED_MODULES = ("rasterio.rio", "rasterio.plot", "rasterio._example", "cligj", "click_plugins")
#: What its compiled modules import from elsewhere, which the freezer cannot see.
_HIDDEN_MODULES = ("contextvars", "numpy.ma", "pickle", "uuid", "xml.etree.ElementTree")
_MODULE = re.compile(r"rasterio/((?!__)\w+)\.(?:py|.*\.so|.*\.pyd)")
_DATA = re.compile(r"rasterio/((?:proj|gdal)_data/[^/]+)")


def get_wheel(python: Path, tag: str, wheels: Path) -> None:
    """Under the archive's own tag, which is the only one that Panda3D's tools look for."""
    own_tag = RASTERIO_TAGS.get(tag, tag)
    download(python, [RASTERIO], own_tag, wheels, "--no-deps")
    wheel = _wheel(wheels)
    wheel.rename(wheel.with_name(wheel.name.replace(own_tag, tag)))


def hidden_modules(wheels: Path) -> list[str]:
    with zipfile.ZipFile(_wheel(wheels)) as wheel:
        own = [f"rasterio.{match[1]}" for match in map(_MODULE.fullmatch, wheel.namelist()) if match]
    return [name for name in (*own, *_HIDDEN_MODULES) if name not in UNUSED_MODULES]


def copy_data(wheels: Path, resources: Path) -> None:
    """The tables of coordinate systems, to where `game.world.terrain.gdal` looks for them."""
    with zipfile.ZipFile(_wheel(wheels)) as wheel:
        for match in filter(None, map(_DATA.fullmatch, wheel.namelist())):
            target = resources / match[1]
            target.parent.mkdir(exist_ok=True)
            target.write_bytes(wheel.read(match[0]))


def prefer_pillows_libraries(wheels: Path, frameworks: Path) -> None:
    """Both macOS wheels bring libpng and others under one name. Pillow's are newer, yet run on more Macs."""
    with zipfile.ZipFile(_wheel(wheels)) as wheel:
        ours = {PurePosixPath(name).name for name in wheel.namelist() if name.endswith(".dylib")}
    with zipfile.ZipFile(next(wheels.glob("pillow-*.whl"))) as pillow:
        for name in pillow.namelist():
            if PurePosixPath(name).name in ours:
                (frameworks / PurePosixPath(name).name).write_bytes(pillow.read(name))


def _wheel(wheels: Path) -> Path:
    return next(wheels.glob("rasterio-*.whl"))
