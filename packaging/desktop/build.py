"""Makes archives of the game that need no Python, for any desktop system from any other."""

import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from desktop import gdal
from desktop.archives import make_archive
from desktop.macos import check_bundle, finish_bundle
from freezing.delivery import deliver, prepare_output
from freezing.licences import write_licences
from freezing.project import NAME, freeze, shared_options, stage_code
from freezing.toolbox import PANDA3D, ROOT, WORK, Parser, fresh_folder, run_script, tools_python
from freezing.wheels import download, prepare_ursina, requirements
from game import VERSION
from game.errors import UserError

#: Each system's processors, with their wheel tags. Panda3D's Linux wheels have no newer tag.
TARGETS = {
    "linux": {"x86_64": "manylinux2014_x86_64"},
    "windows": {"x86_64": "win_amd64"},
    "macos": {"arm64": "macosx_11_0_arm64", "x86_64": "macosx_10_13_x86_64"},
}
MOST_MEGABYTES = 120
#: Imported by name when a terrain file needs them, out of the freezer's sight.
_PICTURE_READERS = ("PIL.ImageOps", "PIL.BmpImagePlugin", "PIL.JpegImagePlugin")


def build(python: Path, system: str, processor: str) -> Path:
    tag = TARGETS[system][processor]
    work = fresh_folder(WORK / f"{system}-{processor}")
    wheels = work / "wheels"
    stage = stage_code(work / "project")
    gdal.get_wheel(python, tag, wheels)
    unpinned = requirements(without=("ursina", "panda3d", "rasterio", "chardet"))
    download(python, [PANDA3D, gdal.RASTERIO, *unpinned.values()], tag, wheels, "--find-links", str(wheels))
    download(python, [requirements()["chardet"]], "any", wheels)  # Its pure Python form can be frozen.
    prepare_ursina(python, wheels)
    hidden = (*_PICTURE_READERS, *gdal.hidden_modules(wheels))
    options = shared_options(stage, requirements(), wheels, gdal.UNUSED_MODULES, hidden) | {
        "platforms": [tag],
        "plugins": ["pandagl", "p3openal_audio"],
        # On Windows only a console program can print to its caller; on macOS only the other kind is an app.
        "gui_apps" if system == "macos" else "console_apps": {NAME: "main.py"},
    }
    freeze(python, stage, "build_apps", options, tag)
    folder = (stage / "build" / tag).rename(work / f"{NAME}-{VERSION}-{system}-{processor}")
    if system == "macos":
        gdal.prefer_pillows_libraries(wheels, folder / f"{NAME}.app" / "Contents" / "Frameworks")
    resources = finish_bundle(folder, processor) / "Contents" / "Resources" if system == "macos" else folder
    shutil.copytree(ROOT / "assets", resources / "assets", ignore=shutil.ignore_patterns(".*"))
    gdal.copy_data(wheels, resources)
    write_licences(folder, wheels)
    if system == "macos":
        check_bundle(resources.parents[1], processor)
    archive = make_archive(folder, as_tar=system == "linux")
    if (megabytes := archive.stat().st_size / 1e6) >= MOST_MEGABYTES:
        raise UserError(f"{archive.name} is {megabytes:.0f} MB; the limit is {MOST_MEGABYTES}")
    return archive


def main() -> int:
    parser = Parser(description=__doc__)
    parser.add_argument("--platform", type=str.lower, choices=TARGETS, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    options = parser.parse_args()
    out = prepare_output(options.out)
    python = tools_python("desktop", [PANDA3D])
    for system in dict.fromkeys(options.platform or TARGETS):
        for processor in TARGETS[system]:
            deliver(build(python, system, processor), out)
    return 0


if __name__ == "__main__":
    run_script(main)
