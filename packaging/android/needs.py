"""Everything that the build needs from the user, looked for all at once."""

import os
import shutil
import subprocess
import zipfile
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path

from android.panda_wheels import Wheel, find_wheel
from freezing.toolbox import PYTHON_VERSION, ROOT, installed_python, python_download

_GET_WHEEL = "add --download, after deleting any faulty one; or name a folder that has one with --wheels"
_GET_JDK = "install a JDK, 17 or later (Debian: default-jdk-headless), or set JAVA_HOME"
_GET_BUNDLETOOL = "add --download, or name its jar with --bundletool"
_GET_ADB = "install Android's platform tools (Debian: adb), or set ANDROID_HOME"
_GET_DEVICE = "plug one in with USB debugging on, and accept its prompt; ANDROID_SERIAL picks among several"


@dataclass
class Needs:
    #: By a processor's name; and by a program's name, or `bundletool`.
    wheels: dict[str, Wheel] = field(default_factory=dict)
    tools: dict[str, Path] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    missing: int = 0

    def note(self, what: str, found: object, remedy: str, fault: str = "", needed: bool = True) -> None:
        if found and not fault:
            self.lines.append(f"ok        {what}: {found}")
            return
        self.missing += needed
        finding = f"{found}: {fault}" if found else fault or "not found"
        self.lines += [f"{'MISSING' if needed else 'optional':10}{what}: {finding}", f"{'':10}  {remedy}"]


def survey(options: Namespace) -> Needs:
    needs = Needs()
    if options.builds:
        _survey_build(needs, options)
    adb = _find_program(needs, "adb", "ANDROID_HOME", "platform-tools")
    needs.note("adb, for --install, --push and --pull", adb, _GET_ADB, needed=options.needs_phone)
    if adb and options.needs_phone:
        state = subprocess.run([adb, "get-state"], capture_output=True, text=True, check=False)
        is_ready = state.stdout.strip() == "device"
        reason = (state.stderr or state.stdout).strip().rpartition("error: ")[2].partition("\n")[0]
        needs.note("a phone", is_ready and "connected", _GET_DEVICE, "" if is_ready else reason)
    return needs


def _survey_build(needs: Needs, options: Namespace) -> None:
    python = installed_python()
    download = python_download()
    found = " ".join(python) if python else download and f"will be fetched with {Path(download[0]).name}"
    needs.note(f"Python {PYTHON_VERSION}", found, "install it, or uv or conda to fetch it with")
    for processor in options.processors:
        _find_wheel(needs, options.wheels, processor)
    for name in ("java", "keytool", "jarsigner"):
        needs.note(name, _find_program(needs, name, "JAVA_HOME", "bin"), _GET_JDK)
    _find_bundletool(needs, options.bundletool, options.wheels)
    if keystore := options.keystore:
        fault = "no such file" if not keystore.is_file() else ""
        if keystore.resolve().is_relative_to(ROOT):
            fault = "it is inside the repository"
        needs.note("your key", keystore, "name a keystore that is kept outside the repository", fault)


def _find_wheel(needs: Needs, folder: Path, processor: str) -> None:
    what = f"Panda3D 1.11 wheel for android_{processor}"
    wheel = find_wheel(folder, processor)
    if wheel is None:
        needs.note(what, None, _GET_WHEEL, f"none in {folder}")
        return
    fault = "; ".join(wheel.faults)
    for other in needs.wheels.values():
        # A package has only one set of Java classes, which must suit every processor's launcher.
        if not fault and other.code_in_resource != wheel.code_in_resource:
            fault = f"it and {other.path.name} are from either side of 9 November 2025"
    needs.note(what, wheel.path.name, _GET_WHEEL, fault)
    if fault:
        return
    needs.wheels[processor] = wheel
    if not wheel.fits_large_pages:
        needs.warnings.append(
            f"{wheel.path.name} is not aligned for 16 KB pages, which Google Play and a few phones need"
        )


def _find_program(needs: Needs, name: str, variable: str, subfolder: str) -> str | None:
    home = os.environ.get(variable)
    if found := (home and shutil.which(name, path=Path(home, subfolder))) or shutil.which(name):
        needs.tools[name] = Path(found)
    return found


def _find_bundletool(needs: Needs, named: Path | None, wheels: Path) -> None:
    jar = named or max(wheels.glob("bundletool*.jar"), default=None)
    if jar:
        needs.tools["bundletool"] = jar.resolve()
        fault = "" if zipfile.is_zipfile(jar) else "not a jar file" if jar.exists() else "no such file"
        needs.note("bundletool", jar, _GET_BUNDLETOOL, fault)
    else:
        needs.note("bundletool", _find_program(needs, "bundletool", "ANDROID_HOME", "bin"), _GET_BUNDLETOOL)
