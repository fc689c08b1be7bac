"""`wingover doctor`: what the game finds on this machine."""

import os
import platform
import sys
from argparse import Namespace
from functools import partial
from importlib import metadata

from panda3d.core import AudioManager, InputDeviceManager, PandaSystem, load_prc_file_data

import game.modes  # noqa: F401 (it registers the modes that mods are added to)
from game import VERSION
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.files.folders import ASSETS, maneuver_folder, mod_folder, user_folder
from game.files.settings import Settings
from game.files.sticks import SticksFile
from game.input.hardware import Controller, Hardware
from game.input.sticks import Sticks
from game.mods.library import Mods
from game.platform import silenced
from game.rendering.engine.graphics import describe_gpu, is_real_gpu, open_display


def run(options: Namespace) -> int:
    load_prc_file_data("", "notify-level-device fatal")
    library = Library()
    mods = Mods(maneuvers=library.maneuvers)
    home = user_folder()
    controllers = Hardware(InputDeviceManager.get_global_ptr()).poll()
    nearest = next(folder for folder in (home, *home.parents) if folder.exists())
    report = {
        "Wingover": VERSION,
        "Python": f"{platform.python_version()} on {sys.platform}",
        "Panda3D": PandaSystem.get_version_string(),
        **{package: _version_of(package) for package in ("Ursina", "esper", "numpy", "perlin-noise")},
        "GPU": _gpu(),
        "Sound": "OpenAL" if _has_sound() else "no device; the game is silent",
        "Controllers": ", ".join(controller.name for controller in controllers) or "none",
        **_stick_axes(controllers),
        "Assets": ASSETS,
        "User folder": home if nearest.is_dir() and os.access(nearest, os.W_OK) else f"{home} (not writable)",
        "Maneuvers": f"{len(library.systems)} loaded; yours go in {maneuver_folder()}",
        "Mods": f"{len(mods.entries) - len(mods.idle)} running; yours go in {mod_folder()}",
    }
    for name, finding in report.items():
        print(f"{name + ':':14}{finding}")
    for fault in (*library.faults, *mods.faults):
        print(f"{'Fault:':14}{fault}")
    return 0


def _stick_axes(controllers: list[Controller]) -> dict[str, str]:
    sticks = Sticks(SticksFile(user_folder(), partial(print, file=sys.stderr)), Settings())
    sticks.follow(controllers)
    findings = {}
    for role, binding in sticks.bindings.items():
        sense = "off" if not binding.enabled else "inverted" if binding.inverted else "normal"
        origin = "set up" if binding in sticks.file.values.axes else "guessed"
        findings[role.title()] = f"{binding.device}, axis {binding.axis + 1}, {sense} ({origin})"
    return findings


def _version_of(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:  # A packaged build carries no metadata.
        return "bundled"


def _has_sound() -> bool:
    load_prc_file_data("", "audio-library-name p3openal_audio")
    with silenced():
        return AudioManager.create_AudioManager().is_valid()


def _gpu() -> str:
    try:
        gpu = describe_gpu(open_display())
    except UserError as error:
        return str(error)
    return gpu if is_real_gpu(gpu) else f"{gpu} (software)" if gpu else "no OpenGL"
