"""Makes a signed Android bundle and APK, given Panda3D 1.11's wheels. See docs/packaging.md."""

import sys
from argparse import Namespace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from android.needs import Needs, survey
from android.packages import check_contents, install, make_apk
from android.signing import PASSWORD_VARIABLE, debug_key, sign_bundle, users_key
from android.staging import build_options, prepare_wheels, stage_project
from freezing.delivery import deliver, prepare_output
from freezing.licences import write_licences
from freezing.project import NAME, freeze
from freezing.toolbox import ROOT, WORK, Parser, fresh_folder, run_script, tools_python
from game import VERSION
from game.mistakes import Mistake


def parse_arguments() -> Namespace:
    parser = Parser(description=__doc__)
    add = parser.add_argument
    add("--wheels", type=Path, metavar="DIR", help="Panda3D 1.11's wheels, for Android and this computer")
    add("--check", action="store_true", help="only list what is present and what is missing")
    add("--install", action="store_true", help="install and start the game through adb")
    add("--x86_64", action="store_true", help="for emulators and Chromebooks as well as arm64")
    add("--keystore", type=Path, metavar="FILE", help=f"your key; its password goes in {PASSWORD_VARIABLE}")
    add("--key-alias", metavar="NAME", help="which key, if the keystore holds several")
    add("--bundletool", type=Path, metavar="JAR", help="default: beside the wheels, or on the PATH")
    add("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    options = parser.parse_args()
    if options.key_alias and not options.keystore:
        parser.error("--key-alias goes with --keystore")
    options.processors = ["arm64", "x86_64"] if options.x86_64 else ["arm64"]
    return options


def make_bundle(needs: Needs, processors: list[str]) -> Path:
    host = needs.wheels["host"]
    python = tools_python("android", [str(host), "protobuf>=6.33"], edition=str(host.stat().st_mtime_ns))
    work = fresh_folder(WORK / "android")
    stage, wheels = stage_project(work / "project"), work / "wheels"
    prepare_wheels(python, processors, wheels)
    options = build_options(stage, {processor: needs.wheels[processor] for processor in processors}, wheels)
    write_licences(python, wheels, stage / "licences")
    freeze(python, stage, "bdist_apps", options, "Android")
    bundle = stage / "dist" / f"{NAME}-{VERSION}_android.aab"
    check_contents(bundle, processors)
    return bundle.rename(bundle.with_name(f"{NAME}-{VERSION}-android.aab"))


def main() -> int:
    options = parse_arguments()
    needs = survey(options)
    if options.check or needs.missing:
        print(*needs.lines, sep="\n", flush=True)
    if options.check:
        return 1 if needs.missing else 0
    if needs.missing:
        raise Mistake(f"nothing was built: {needs.missing} missing. docs/packaging.md has the steps.")
    out, tools = prepare_output(options.out), needs.tools
    key = users_key(tools, options.keystore, options.key_alias) if options.keystore else debug_key(tools)
    bundle = make_bundle(needs, options.processors)
    sign_bundle(tools, bundle, key)
    apk = make_apk(tools, bundle, key)
    check_contents(apk, options.processors)
    deliver(bundle, out)
    apk = deliver(apk, out)
    if options.install:
        install(tools["adb"], apk)
    return 0


if __name__ == "__main__":
    run_script(main)
