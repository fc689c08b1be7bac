"""Builds the Android project into a Linux program that starts as it would on a phone.

The stage, the options and the freezer are the Android build's. The launcher and the compiled libraries are
those of Panda3D's and numpy's Linux wheels, and `phone_site.py` makes the rest like Android.
"""

import os
import shutil
import subprocess
from pathlib import Path

from android import staging
from freezing.project import NAME, freeze
from freezing.toolbox import PANDA3D, PYTHON_VERSION, WORK, python_download, run_step, tools_python
from freezing.wheels import download
from game.android import ASSET_LABEL, ASSET_PACK

PLATFORM = "manylinux2014_x86_64"
#: Python loads these by name on Android. On Linux, Python's own library is inside the launcher.
_SYSTEM_LIBRARIES = {
    f"libpython{PYTHON_VERSION}.so": "",
    "libc.so": "int __system_property_get(const char *name, char *value) { return 0; }",
}


def newest_tools():
    """As on a phone, the standard library comes from this Python, and the interpreter from Panda3D."""
    folder = WORK / "newest-python"
    patterns = ("bin/python3", "*/bin/python3")
    if not any(any(folder.glob(pattern)) for pattern in patterns):
        command = python_download(folder)
        assert command, "the rehearsal needs micromamba, conda or uv"
        run_step(f"Getting the newest Python {PYTHON_VERSION}", command)
    python = next(path for pattern in patterns for path in folder.glob(pattern))
    return tools_python("rehearsal", [PANDA3D], [str(python)])


def linux_wheels(python, android_wheels, folder):
    """The APK's own wheels, but for the two compiled ones, which are replaced with their Linux builds."""
    shutil.copytree(android_wheels, folder, ignore=shutil.ignore_patterns("*-android_*"))
    numpy = "==".join(next(android_wheels.glob("numpy-*")).name.split("-")[:2])
    download(python, [PANDA3D], PLATFORM, folder, "--no-deps")
    download(python, [numpy], "manylinux_2_28_x86_64", folder, "--no-deps")
    (wheel,) = folder.glob("numpy-*")
    wheel.rename(wheel.with_name(f"{wheel.name.rpartition('-')[0]}-{PLATFORM}.whl"))
    return folder


def build_package(python, stage, wheels):
    """Returns the folder of its program and libraries."""
    options = staging.build_options(stage, ["x86_64"], wheels)
    options = {key: value for key, value in options.items() if not key.startswith(("android", "application"))}
    options |= {
        "platforms": [PLATFORM],
        "plugins": ["pandagl", "p3openal_audio"],
        # With a core profile, Mesa takes GLSL ES.
        "extra_prc_data": "load-display pandagl\ngl-version 3 2\n",
    }
    freeze(python, stage, "build_apps", options, "the rehearsal", Path(__file__).with_name("linux_setup.py"))
    folder = stage / "build" / PLATFORM
    for module in list(folder.glob("*.so")):
        if not module.name.startswith("lib"):
            module.rename(folder / f"libpy.{module.name}")  # All that `bdist_apps` does differently.
    (folder / "assets").mkdir()
    for name in (ASSET_PACK, ASSET_LABEL):
        (folder / name).rename(folder / "assets" / name)
    for name, source in _SYSTEM_LIBRARIES.items():
        subprocess.run(
            ["cc", "-shared", "-x", "c", "-", "-o", folder / name], input=source.encode(), check=True
        )
    return folder


def start_script(package, standin, phone, display):
    """For `Phone.set_app`. An app has no name, no arguments, no home and no working folder."""
    variables = {
        "DISPLAY": display,
        "LC_ALL": "C.UTF-8",
        "WINGOVER_NETWORK": "loopback",
        "ALSOFT_CONF": os.environ.get("ALSOFT_CONF", ""),
        "LD_LIBRARY_PATH": f"{package}:{standin}",
        "EXTERNAL_STORAGE": phone.folder / "sdcard",
        "STANDIN_EXTERNAL_FILES": phone.files,
        "XDG_DATA_HOME": phone.folder / "private",
        "REHEARSAL_PACKAGE": package,
        "REHEARSAL_PHONE": phone.folder,
        "REHEARSAL_SCRIPTS": Path(__file__).parent,
    }
    settings = " ".join(f"{name}='{value}'" for name, value in variables.items())
    return f"umask 077; cd /; exec env -i {settings} /bin/bash -c \"exec -a '' '{package / NAME}'\""
