"""Checks what Panda3D has bundled, and makes an APK of it."""

import json
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from android.elf import read_library
from android.panda_wheels import PROCESSORS, Wheel
from android.signing import Key
from freezing.project import NAME
from freezing.toolbox import run_step
from game.android import ASSET_LABEL, ASSET_PACK
from game.errors import UserError

#: Loaded by name, so that nothing is linked to them.
_LIBRARIES = (NAME, "pandagles2", "p3android", "p3openal_audio")
#: The NDK's stable libraries, which a phone has of its own.
_SYSTEM_LIBRARIES = """
    c m dl z log stdc++ android jnigraphics mediandk camera2ndk nativewindow aaudio
    EGL GLESv1_CM GLESv2 GLESv3 vulkan OpenSLES OpenMAXAL
"""


def check_contents(package: Path, stage: Path, wheels: Mapping[str, Wheel]) -> None:
    """Panda3D leaves a half-written bundle behind after some errors, and still ends with success."""
    if not zipfile.is_zipfile(package):
        raise UserError(f"{package.name} was not made")
    is_bundle = package.suffix == ".aab"
    parts = [f"assets/{ASSET_PACK}", f"assets/{ASSET_LABEL}"]
    if any(wheel.code_in_resource for wheel in wheels.values()):
        parts += [f"res/raw/{NAME}.so"]
    if is_bundle:
        parts += ["manifest/AndroidManifest.xml", "dex/classes.dex", "resources.pb"]
    else:
        parts += ["AndroidManifest.xml", "classes.dex", "resources.arsc"]
    with zipfile.ZipFile(package) as archive:
        base = zipfile.Path(archive, "base/" if is_bundle else "")
        faults = [f"it lacks {part}" for part in parts if not (base / part).exists()]
        for processor in wheels:
            folder = base / f"lib/{PROCESSORS[processor].abi}/"
            faults += module_faults(folder, stage / f"modules-android_{processor}.json")
            faults += _library_faults(folder, processor)
    if faults:
        package.unlink()
        raise UserError(f"{package.name} could not have started, and has been removed: {'; '.join(faults)}")


def module_faults(libraries: Path | zipfile.Path, report: Path) -> Iterator[str]:
    """Holds a folder of libraries to the report of `freezer`, which names all that the game can import."""
    modules = json.loads(report.read_text(encoding="utf-8"))
    for name, importer in modules["lacking"].items():
        yield f"no wheel has {name}, which {importer} imports"
    for name in modules["compiled"]:
        if not (libraries / f"libpy.{name}.so").exists():
            yield f"it lacks libpy.{name}.so"


def _library_faults(folder: zipfile.Path, processor: str) -> Iterator[str]:
    libraries = {file.name: read_library(file.read_bytes()) for file in folder.iterdir()}
    yield from (f"it lacks lib{name}.so" for name in _LIBRARIES if f"lib{name}.so" not in libraries)
    at_hand = {*libraries, *(f"lib{name}.so" for name in _SYSTEM_LIBRARIES.split())}
    for name, library in libraries.items():
        if library.machine != PROCESSORS[processor].elf_machine:
            yield f"{name} is not for {processor}"
        yield from (f"it lacks {need}, which {name} needs" for need in library.needs if need not in at_hand)


def make_apk(tools: Mapping[str, Path], bundle: Path, key: Key) -> Path:
    bundletool = tools["bundletool"]
    apk = bundle.with_suffix(".apk")
    program = (tools["java"], "-jar", bundletool) if bundletool.suffix == ".jar" else (bundletool,)
    with tempfile.TemporaryDirectory() as private:
        password = Path(private, "password")
        apk_set = Path(private, "universal.apks")
        password.write_text(key.password, encoding="utf-8")
        files = (f"--bundle={bundle}", f"--output={apk_set}")
        signing = (f"--ks={key.store}", f"--ks-key-alias={key.alias}", f"--ks-pass=file:{password}")
        run_step("Making the APK", [*program, "build-apks", "--mode=universal", *files, *signing])
        with zipfile.ZipFile(apk_set) as archive:
            apk.write_bytes(archive.read("universal.apk"))
    return apk
