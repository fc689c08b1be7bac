"""Finds the user's Panda3D wheels, and tells what would make one fail on a phone."""

import platform
import struct
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from freezing.toolbox import PYTHON_VERSION


class Processor(NamedTuple):
    abi: str
    elf_machine: int


#: By Panda3D's names for them.
PROCESSORS = {"arm64": Processor("arm64-v8a", 183), "x86_64": Processor("x86_64", 62)}
#: That of numpy's wheels.
OLDEST_API = 24
_PYTHON_TAG = f"cp{PYTHON_VERSION.replace('.', '')}"
_PAGE_BYTES = 16384
_ANDROID_PARTS = (
    "deploy_libs/classes.dex",
    "deploy_libs/libdeploy-stubw.so",
    f"deploy_libs/libpython{PYTHON_VERSION}.so",
    "deploy_libs/_ctypes.",
    "deploy_libs/_codecs_jp.",  # chardet cannot be imported without these two.
    "deploy_libs/_codecs_kr.",
    "panda3d/libpandagles2.so",
    "panda3d/libp3openal_audio.so",
)
_SYSTEM_WORDS = {"win32": "win", "darwin": "macosx"}
_MACHINE_WORDS = (("x86_64", "amd64", "universal2"), ("aarch64", "arm64", "universal2"))


def android_wheel(folder: Path, processor: str) -> Path | None:
    return _newest(list(folder.glob(f"panda3d-*-android_{processor}.whl")))


def host_wheel(folder: Path) -> Path | None:
    """The one for this computer. It brings the build tools, which no released Panda3D has."""
    machine = platform.machine().lower()
    machines = next((words for words in _MACHINE_WORDS if machine in words), (machine,))
    wheels = folder.glob(f"panda3d-*-*{_SYSTEM_WORDS.get(sys.platform, sys.platform)}*.whl")
    return _newest([wheel for wheel in wheels if wheel.stem.endswith(machines)])


def wheel_faults(wheel: Path, processor: str | None) -> list[str]:
    """With no processor, it is taken as this computer's wheel."""
    version, *tags = wheel.stem.split("-")[1:]
    faults = [] if version.startswith("1.11.") else [f"it is version {version}, not 1.11"]
    if _PYTHON_TAG not in tags:
        faults.append(f"it is not for Python {PYTHON_VERSION}")
    try:
        with zipfile.ZipFile(wheel) as archive:
            faults += _android_faults(archive, processor) if processor else _host_faults(archive)
    except (OSError, zipfile.BadZipFile, zlib.error, struct.error):
        faults.append("it is damaged")
    return faults


def _newest(wheels: list[Path]) -> Path | None:
    def fitness(wheel: Path) -> tuple[bool, bool, float]:
        return wheel.name.startswith("panda3d-1.11."), f"-{_PYTHON_TAG}-" in wheel.name, wheel.stat().st_mtime

    return max(wheels, key=fitness, default=None)


def _host_faults(archive: zipfile.ZipFile) -> Iterator[str]:
    tools = "direct/dist/commands.py"
    if tools not in archive.namelist() or b"BLOB_RESOURCE" not in archive.read(tools):
        yield "its build tools are from before November 2025"


def _android_faults(archive: zipfile.ZipFile, processor: str) -> Iterator[str]:
    names = archive.namelist()
    if absent := [part.rstrip(".") for part in _ANDROID_PARTS if not any(n.startswith(part) for n in names)]:
        yield f"it lacks {', '.join(absent)}"
    if _ANDROID_PARTS[0] in names and b"BLOB_RESOURCE" not in archive.read(_ANDROID_PARTS[0]):
        yield "it is from before November 2025 (no BLOB_RESOURCE)"
    libraries = {name: elf_facts(archive.read(name)) for name in names if name.endswith(".so")}
    if wrong := [name for name, facts in libraries.items() if facts[0] != PROCESSORS[processor].elf_machine]:
        yield f"{wrong[0]} is not for {processor}"
    elif wrong := [name for name, facts in libraries.items() if facts[1] < _PAGE_BYTES]:
        yield f"{wrong[0]} is not aligned for 16 KB pages"


def elf_facts(library: bytes) -> tuple[int, int]:
    """A 64-bit library's machine, and the least alignment of its loaded segments. Else zeros."""
    if not library.startswith(b"\x7fELF\x02"):
        return 0, 0
    machine, table, entry_size, count = struct.unpack_from("<H12xQ14xHH", library, 18)
    segments = (struct.unpack_from("<I44xQ", library, table + index * entry_size) for index in range(count))
    return machine, min((alignment for kind, alignment in segments if kind == 1), default=0)
