"""Everything that the build needs from the user, looked for all at once."""

import os
import shutil
import subprocess
import zipfile
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path

from android.panda_wheels import OLDEST_API, android_wheel, host_wheel, wheel_faults
from freezing.toolbox import PYTHON_VERSION, ROOT, installed_python, python_download

_MAKEPANDA = f"in Panda3D's master branch: python{PYTHON_VERSION} makepanda/makepanda.py --everything --wheel"
_GET_JDK = "install a JDK, 17 or later (Debian: default-jdk-headless), or set JAVA_HOME"
_GET_BUNDLETOOL = (
    "save bundletool-all-*.jar from https://github.com/google/bundletool/releases"
    " beside the wheels, or name it with --bundletool"
)
_GET_ADB = "install Android's platform tools (Debian: adb), or set ANDROID_HOME"
_GET_DEVICE = "plug one in with USB debugging on, and accept its prompt; ANDROID_SERIAL picks among several"


@dataclass
class Needs:
    #: By `host` or a processor's name; and by a program's name, or `bundletool`.
    wheels: dict[str, Path] = field(default_factory=dict)
    tools: dict[str, Path] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    missing: int = 0

    def note(self, what: str, found: object, remedy: str, fault: str = "", needed: bool = True) -> None:
        if found and not fault:
            self.lines.append(f"ok        {what}: {found}")
            return
        self.missing += needed
        finding = f"{found}: {fault}" if found else fault or "not found"
        self.lines += [f"{'MISSING' if needed else 'optional':10}{what}: {finding}", f"{'':10}  {remedy}"]


def survey(options: Namespace) -> Needs:
    needs, python, download = Needs(), installed_python(), python_download()
    found = " ".join(python) if python else download and f"will be fetched with {Path(download[0]).name}"
    needs.note(f"Python {PYTHON_VERSION}", found, "install it, or uv or conda to fetch it with")
    _find_wheels(needs, options.wheels, options.processors)
    for name in ("java", "keytool", "jarsigner"):
        needs.note(name, _find_program(needs, name, "JAVA_HOME", "bin"), _GET_JDK)
    _find_bundletool(needs, options.bundletool, options.wheels)
    if keystore := options.keystore:
        fault = "no such file" if not keystore.is_file() else ""
        if keystore.resolve().is_relative_to(ROOT):
            fault = "it is inside the repository"
        needs.note("your key", keystore, "name a keystore that is kept outside the repository", fault)
    adb = _find_program(needs, "adb", "ANDROID_HOME", "platform-tools")
    needs.note("adb, for --install", adb, _GET_ADB, needed=options.install)
    if adb and options.install:
        state = subprocess.run([adb, "get-state"], capture_output=True, text=True, check=False)
        needs.note("a phone", state.stdout.strip() == "device" and "connected", _GET_DEVICE)
    return needs


def _find_wheels(needs: Needs, folder: Path | None, processors: list[str]) -> None:
    for processor in (None, *processors):
        wheel, remedy = None, _MAKEPANDA
        if processor:
            remedy += f" --target android-{OLDEST_API} --arch {processor} --outputdir built-{processor}"
        if folder is None or not folder.is_dir():
            fault = f"{folder} is not a folder" if folder else "no --wheels folder was given"
        elif wheel := android_wheel(folder, processor) if processor else host_wheel(folder):
            needs.wheels[processor or "host"] = wheel.resolve()
            fault = "; ".join(wheel_faults(wheel, processor))
        else:
            fault = f"none in {folder}"
        target = f"android_{processor}" if processor else "this computer"
        needs.note(f"Panda3D 1.11 wheel for {target}", wheel and wheel.name, remedy, fault)


def _find_program(needs: Needs, name: str, variable: str, subfolder: str) -> str | None:
    home = os.environ.get(variable)
    if found := (home and shutil.which(name, path=Path(home, subfolder))) or shutil.which(name):
        needs.tools[name] = Path(found)
    return found


def _find_bundletool(needs: Needs, named: Path | None, wheels: Path | None) -> None:
    jar = named or max(wheels.glob("bundletool*.jar") if wheels else (), default=None)
    if jar:
        needs.tools["bundletool"] = jar.resolve()
        needs.note("bundletool", jar, _GET_BUNDLETOOL, "" if zipfile.is_zipfile(jar) else "not a jar file")
    else:
        needs.note("bundletool", _find_program(needs, "bundletool", "ANDROID_HOME", "bin"), _GET_BUNDLETOOL)
