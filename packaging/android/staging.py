"""The project as Panda3D's `bdist_apps` takes it: code, packed assets, manifest and options."""

import hashlib
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any

from android.config_changes import CONFIG_CHANGES
from android.panda_wheels import OLDEST_API, PROCESSORS
from freezing.project import NAME, shared_options, stage_code
from freezing.toolbox import ROOT, run_step
from freezing.wheels import download, prepare_ursina, requirements
from game import APPLICATION_ID, VERSION
from game.android import ASSET_LABEL, ASSET_PACK

TARGET_API = 36
ACTIVITY = "org.panda3d.android.PythonActivity"
#: Pillow and rasterio have no Android wheels. Only `maneuver plot` and some terrain formats need these.
NOT_CARRIED = (
    "pillow",
    "rasterio",
)
_CODE_RESOURCE = (
    f'<meta-data android:name="org.panda3d.android.BLOB_RESOURCE" android:resource="@raw/{NAME}.so" />'
)
#: Imported by Python as it starts on Android, by chardet, and inside a function.
#: Naming them has them carried, and their own imports checked.
_HIDDEN_MODULES = ("_android_support", "encodings.euc_jp", "encodings.euc_kr", "ursina")


def version_code(version: str) -> int:
    """Android installs an update only if this number has not fallen."""
    major, minor, patch = map(int, re.findall(r"\d+", version)[:3])
    return major * 1_000_000 + minor * 1000 + patch


def manifest(code_in_resource: bool) -> str:
    return Template(Path(__file__).with_name("AndroidManifest.xml").read_text(encoding="utf-8")).substitute(
        application_id=APPLICATION_ID,
        version=VERSION,
        version_code=version_code(VERSION),
        oldest_api=OLDEST_API,
        target_api=TARGET_API,
        activity=ACTIVITY,
        name=NAME,
        config_changes="|".join(CONFIG_CHANGES),
        code_resource=_CODE_RESOURCE if code_in_resource else "",
    )


def pack_assets(assets: Path, folder: Path) -> None:
    digest = hashlib.sha256()
    with zipfile.ZipFile(folder / ASSET_PACK, "w", strict_timestamps=False) as pack:
        for path in sorted(filter(Path.is_file, assets.rglob("[!.]*"))):
            name = path.relative_to(assets).as_posix()
            pack.write(path, name)
            digest.update(name.encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    # With the digest, an edited asset reaches the phone even if the version is the same.
    (folder / ASSET_LABEL).write_text(f"{VERSION}-{digest.hexdigest()[:12]}", encoding="utf-8")


def stage_project(folder: Path, code_in_resource: bool = True) -> Path:
    stage_code(folder)
    pack_assets(ROOT / "assets", folder)
    (folder / "AndroidManifest.xml").write_text(manifest(code_in_resource), encoding="utf-8")
    return folder


def prepare_wheels(python: Path, processors: Sequence[str], folder: Path) -> None:
    """Everything but Panda3D, under the tags that Panda3D asks pip for."""
    wanted = requirements(without=("ursina", "panda3d", *NOT_CARRIED))
    numpy = wanted.pop("numpy")
    download(python, list(wanted.values()), "any", folder)
    prepare_ursina(python, folder)
    for processor in processors:
        tag = f"android_{OLDEST_API}_{PROCESSORS[processor].abi.replace('-', '_')}"
        download(python, [numpy], tag, folder, "--pre")  # Only a release candidate has Android wheels.
        (wheel,) = folder.glob("numpy-*-android_[0-9]*.whl")
        retag = ["-m", "wheel", "tags", "--remove", "--platform-tag", f"android_{processor}"]
        run_step(f"Tagging numpy for {processor}", [python, *retag, wheel])


def build_options(stage: Path, processors: Sequence[str], wheels: Path) -> dict[str, Any]:
    return shared_options(
        stage,
        requirements(without=NOT_CARRIED),
        wheels,
        absent=("PIL", "rasterio"),
        hidden=_HIDDEN_MODULES,
    ) | {
        "platforms": ["android"],
        "gui_apps": {NAME: "main.py"},
        "application_id": APPLICATION_ID,
        "android_abis": [PROCESSORS[processor].abi for processor in processors],
        "android_version_code": version_code(VERSION),
        "android_min_sdk_version": OLDEST_API,
        "android_target_sdk_version": TARGET_API,
        "plugins": ["pandagles2", "p3openal_audio"],
        # Whatever display the wheel's own configuration names, this is the one that is carried.
        "extra_prc_data": "load-display pandagles2\n",
        "include_patterns": [ASSET_PACK, ASSET_LABEL],
    }
