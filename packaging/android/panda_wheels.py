"""Finds Panda3D's Android wheels, and tells what would make one fail on a phone."""

import struct
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from android.elf import read_library
from freezing.toolbox import PYTHON_VERSION


class Processor(NamedTuple):
    abi: str
    elf_machine: int


@dataclass
class Wheel:
    path: Path
    faults: list[str] = field(default_factory=list)
    #: From 9 November 2025 the frozen code is a raw resource. Before, it was the tail of the game's library.
    code_in_resource: bool = True
    fits_large_pages: bool = True
    #: What its build tools need. Their generated code was renewed on 4 November 2025.
    protobuf: str = "protobuf>=6.33"


#: By Panda3D's names for them.
PROCESSORS = {"arm64": Processor("arm64-v8a", 183), "x86_64": Processor("x86_64", 62)}
#: That of numpy's wheels.
OLDEST_API = 24
_PYTHON_TAG = f"cp{PYTHON_VERSION.replace('.', '')}"
_LARGE_PAGE_BYTES = 16384
_DEX = "deploy_libs/classes.dex"
_GENERATED_CODE = "direct/dist/_proto/config_pb2.py"
_PARTS = (
    _DEX,
    _GENERATED_CODE,
    "deploy_libs/libdeploy-stubw.so",
    f"deploy_libs/libpython{PYTHON_VERSION}.so",
    "panda3d/libpandagles2.so",
    "panda3d/libp3openal_audio.so",
)


def find_wheel(folder: Path, processor: str) -> Wheel | None:
    def fitness(path: Path) -> tuple[bool, bool, float]:
        return path.name.startswith("panda3d-1.11."), f"-{_PYTHON_TAG}-" in path.name, path.stat().st_mtime

    path = max(folder.glob(f"panda3d-*-android_{processor}.whl"), key=fitness, default=None)
    return inspect_wheel(path.resolve(), processor) if path else None


def inspect_wheel(path: Path, processor: str) -> Wheel:
    wheel = Wheel(path)
    version, *tags = path.stem.split("-")[1:]
    if not version.startswith("1.11."):
        wheel.faults.append(f"it is version {version}, not 1.11")
    if _PYTHON_TAG not in tags:
        wheel.faults.append(f"it is not for Python {PYTHON_VERSION}")
    try:
        with zipfile.ZipFile(path) as archive:
            _inspect_contents(wheel, archive, processor)
    except (OSError, ValueError, zipfile.BadZipFile, zlib.error, struct.error):
        wheel.faults.append("it is damaged")
    return wheel


def unpack_tools(wheel: Wheel, folder: Path) -> None:
    with zipfile.ZipFile(wheel.path) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if name.startswith("direct/dist/")])


def _inspect_contents(wheel: Wheel, archive: zipfile.ZipFile, processor: str) -> None:
    names = archive.namelist()
    if absent := [part for part in _PARTS if part not in names]:
        wheel.faults.append(f"it lacks {', '.join(absent)}")
        return
    wheel.code_in_resource = b"BLOB_RESOURCE" in archive.read(_DEX)
    if b"_builder" not in archive.read(_GENERATED_CODE):
        wheel.protobuf = "protobuf>=3.20,<3.21"
    libraries = {name: read_library(archive.read(name)) for name in names if name.endswith(".so")}
    machine = PROCESSORS[processor].elf_machine
    if wrong := [name for name, library in libraries.items() if library.machine != machine]:
        wheel.faults.append(f"{wrong[0]} is not for {processor}")
    wheel.fits_large_pages = all(library.alignment >= _LARGE_PAGE_BYTES for library in libraries.values())
