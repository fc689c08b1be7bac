"""From Panda3D's bundle to an APK, and from there to a phone."""

import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from android.panda_wheels import PROCESSORS
from android.signing import Key
from android.staging import ACTIVITY
from freezing.project import NAME
from freezing.toolbox import run_step
from game import APPLICATION_ID
from game.android import ASSET_LABEL, ASSET_PACK
from game.mistakes import Mistake

_LIBRARIES = (NAME, "pandagles2", "p3android", "py.panda3d.core", "py.numpy._core._multiarray_umath")


def check_contents(package: Path, processors: Sequence[str]) -> None:
    """Panda3D leaves a half-written bundle behind after some errors, and still ends with success."""
    parts = [f"assets/{ASSET_PACK}", f"assets/{ASSET_LABEL}", f"res/raw/{NAME}.so"]
    parts += [
        f"lib/{PROCESSORS[processor].abi}/lib{name}.so" for processor in processors for name in _LIBRARIES
    ]
    if package.suffix == ".aab":
        parts += ["manifest/AndroidManifest.xml", "dex/classes.dex", "resources.pb"]
        parts = [f"base/{part}" for part in parts]
    else:
        parts += ["AndroidManifest.xml", "classes.dex", "resources.arsc"]
    if not zipfile.is_zipfile(package):
        raise Mistake(f"{package.name} was not made")
    with zipfile.ZipFile(package) as archive:
        absent = sorted(set(parts) - set(archive.namelist()))
    if absent:
        package.unlink()
        raise Mistake(f"{package.name} lacked {', '.join(absent)}, and has been removed")


def make_apk(tools: Mapping[str, Path], bundle: Path, key: Key) -> Path:
    bundletool, apk = tools["bundletool"], bundle.with_suffix(".apk")
    program = (tools["java"], "-jar", bundletool) if bundletool.suffix == ".jar" else (bundletool,)
    with tempfile.TemporaryDirectory() as private:
        password, apk_set = Path(private, "password"), Path(private, "universal.apks")
        password.write_text(key.password, encoding="utf-8")
        files = (f"--bundle={bundle}", f"--output={apk_set}")
        signing = (f"--ks={key.store}", f"--ks-key-alias={key.alias}", f"--ks-pass=file:{password}")
        run_step("Making the APK", [*program, "build-apks", "--mode=universal", *files, *signing])
        with zipfile.ZipFile(apk_set) as archive:
            apk.write_bytes(archive.read("universal.apk"))
    return apk


def install(adb: Path, apk: Path) -> None:
    run_step("Installing", [adb, "install", "-r", apk])
    said = run_step("Starting", [adb, "shell", "am", "start", "-n", f"{APPLICATION_ID}/{ACTIVITY}"])
    if "Error" in said:  # `am` ends with success all the same.
        raise Mistake(f"the game did not start: {said.strip().splitlines()[-1]}")
