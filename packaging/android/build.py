"""Builds and installs the Android package, and moves files to and from it. See docs/packaging.md."""

import shutil
import sys
from argparse import Namespace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from android.device import install
from android.downloads import download_all
from android.needs import Needs, survey
from android.packages import check_contents, make_apk
from android.panda_wheels import Wheel, unpack_tools
from android.signing import PASSWORD_VARIABLE, debug_key, sign_bundle, users_key
from android.staging import build_options, prepare_wheels, stage_project
from android.transfer import destinations, pull, push
from freezing.delivery import deliver, prepare_output
from freezing.licences import add_licences
from freezing.project import NAME, freeze
from freezing.toolbox import PANDA3D, ROOT, WORK, Parser, fresh_folder, run_script, tools_python
from game import VERSION
from game.errors import UserError

_DOWNLOADS = WORK / "android-downloads"


def parse_arguments() -> Namespace:
    parser = Parser(description=__doc__)
    add = parser.add_argument
    add("--download", action="store_true", help="fetch Panda3D's ready-made wheels and bundletool")
    add("--wheels", type=Path, default=_DOWNLOADS, metavar="DIR", help="default: build/android-downloads")
    add("--check", action="store_true", help="only list what is present and what is missing")
    add("--install", action="store_true", help="install the game through adb, and see that it starts")
    add("--push", type=Path, nargs="+", action="extend", metavar="FILE", help="send files to the game")
    add("--pull", type=Path, metavar="DIR", help="bring back replays, screenshots, exports and logs")
    add("--x86_64", action="store_true", help="for emulators and Chromebooks as well as arm64")
    add("--keystore", type=Path, metavar="FILE", help=f"your key; its password goes in {PASSWORD_VARIABLE}")
    add("--key-alias", metavar="NAME", help="which key, if the keystore holds several")
    add("--bundletool", type=Path, metavar="JAR", help="default: beside the wheels, or on the PATH")
    add("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    options = parser.parse_args()
    if options.key_alias and not options.keystore:
        parser.error("--key-alias goes with --keystore")
    options.processors = ["arm64", "x86_64"] if options.x86_64 else ["arm64"]
    transfers = bool(options.push or options.pull)
    options.builds = options.install or options.download or not transfers
    options.needs_phone = options.install or transfers
    return options


def make_bundle(panda_wheels: dict[str, Wheel], work: Path) -> Path:
    processors = list(panda_wheels)
    first = panda_wheels[processors[0]]
    python = tools_python("android", [PANDA3D, first.protobuf])
    stage = stage_project(work / "project", first.code_in_resource)
    unpack_tools(first, stage / "phone-tools")
    wheels = work / "wheels"
    prepare_wheels(python, processors, wheels)
    for wheel in panda_wheels.values():
        shutil.copy(wheel.path, wheels)
    options = build_options(stage, processors, wheels)
    freeze(
        python, stage, "bdist_apps", options, "Android", Path(__file__).resolve().with_name("bundle_setup.py")
    )
    bundle = stage / "dist" / f"{NAME}-{VERSION}_android.aab"
    check_contents(bundle, stage, panda_wheels)
    add_licences(bundle, wheels)
    return bundle.rename(bundle.with_name(f"{NAME}-{VERSION}-android.aab"))


def build(needs: Needs, options: Namespace) -> Path:
    out = prepare_output(options.out)
    tools = needs.tools
    key = users_key(tools, options.keystore, options.key_alias) if options.keystore else debug_key(tools)
    work = fresh_folder(WORK / "android")
    bundle = make_bundle(needs.wheels, work)
    sign_bundle(tools, bundle, key)
    apk = make_apk(tools, bundle, key)
    check_contents(apk, work / "project", needs.wheels)
    deliver(bundle, out)
    return deliver(apk, out)


def main() -> int:
    options = parse_arguments()
    to_push = destinations(options.push or ())
    if options.download:
        download_all([*options.processors, *([] if options.bundletool else ["bundletool"])], options.wheels)
    needs = survey(options)
    if options.check or needs.missing:
        print(*needs.lines, sep="\n", flush=True)
    for warning in needs.warnings:
        print(f"warning   {warning}", flush=True)
    if options.check:
        return 1 if needs.missing else 0
    if needs.missing:
        raise UserError(f"nothing was done: {needs.missing} missing. docs/packaging.md has the steps.")
    pull_into = options.pull and prepare_output(options.pull)
    apk = build(needs, options) if options.builds else None
    if apk and options.install and not install(needs.tools["adb"], apk):
        return 1
    if to_push:
        push(needs.tools["adb"], to_push)
    if pull_into:
        pull(needs.tools["adb"], pull_into)
    return 0


if __name__ == "__main__":
    run_script(main)
