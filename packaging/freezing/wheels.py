"""Gets the game's dependencies as wheels for another platform, and alters those that need it."""

import re
import shutil
import tomllib
from collections.abc import Collection, Sequence
from pathlib import Path

from freezing.toolbox import ROOT, run_step


def requirements(without: Collection[str] = ()) -> dict[str, str]:
    """The game's dependencies by name, as pyproject.toml gives them."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    named = {re.split(r"[^\w.-]", line)[0].lower(): line for line in project["dependencies"]}
    return {name: line for name, line in named.items() if name not in without}


def download(python: Path, wanted: Sequence[str], platform: str, folder: Path, *flags: str) -> None:
    command = ["-m", "pip", "download", "--only-binary", ":all:", "--platform", platform, *flags]
    names = ", ".join(re.split("[<>=]", line)[0] for line in wanted)
    run_step(f"Getting {names} for {platform}", [python, *command, "--dest", folder, *wanted])


def prepare_ursina(python: Path, folder: Path) -> None:
    """Drop its requirements. The game uses none but Panda3D, and Pillow has no Android wheel."""
    download(python, [requirements()["ursina"]], "any", folder, "--no-deps")
    (wheel,) = folder.glob("ursina-*.whl")
    run_step("Unpacking Ursina", [python, "-m", "wheel", "unpack", "--dest", folder, wheel])
    wheel.unlink()
    (metadata,) = folder.glob("ursina-*/*.dist-info/METADATA")
    metadata.write_bytes(re.sub(rb"(?m)^Requires-Dist:.*\n", b"", metadata.read_bytes()))
    run_step("Packing Ursina", [python, "-m", "wheel", "pack", "--dest-dir", folder, metadata.parents[1]])
    shutil.rmtree(metadata.parents[1])
