"""The tree that is staged for Android, as far as it can be tried without Android."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from panda3d.core import Filename
from PIL import Image

from android import staging
from android.panda_wheels import elf_facts
from desktop.build import PANDA3D
from freezing.project import own_modules
from freezing.toolbox import tools_python
from game.android import ASSET_LABEL, ASSET_PACK
from game.android.storage import unpacked_assets
from game.android.user_files import move_users_files
from game.files.folders import ICONS
from game.mistakes import Mistake
from game.modes import MODES

DENSITIES = {"mdpi": 48, "hdpi": 72, "xhdpi": 96, "xxhdpi": 144, "xxxhdpi": 192}
FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    return staging.stage_project(tmp_path_factory.mktemp("android") / "project")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def tour(python, standin, size, *folders):
    screen = ("xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {size}x24")
    return run(*screen, *python, Path(__file__).with_name("touch_tour.py"), standin, size, *folders).split()


def test_every_mode_plays_by_touch_and_survives_the_background(require, stage, standin, home):
    require("xvfb-run")
    assert tour([sys.executable], standin, "640x360", stage) == list(MODES)
    assert list(home.glob("unpacked/*/assets/shaders/*")), "the checkout's assets were used"


def test_every_module_is_named_to_the_freezer(stage):
    views = {f"game.modes.{mode}.view" for mode in MODES}
    assert {*views, "game", "game.commands.play", "systems.maneuvers.loop"} <= set(own_modules(stage))


def new_maneuver_on_android(stage, standin, private, external):
    code = (
        "import sys; sys.getandroidapilevel = lambda: 24\n"
        "from panda3d.core import VirtualFileSystem\n"
        "VirtualFileSystem.get_global_ptr().mount('.', '/android_asset', 0)\n"
        "from game.cli import main; main(['maneuver', 'new', 'mine'])"
    )
    private.mkdir(exist_ok=True)
    variables = {
        "WINGOVER_HOME": "",
        "XDG_DATA_HOME": str(private),
        "LD_LIBRARY_PATH": str(standin),
        "STANDIN_EXTERNAL_FILES": str(external),
    }
    return Path(run(sys.executable, "-c", code, cwd=stage, env=os.environ | variables).strip())


def test_on_android_the_users_files_are_external_and_the_assets_private(stage, standin, tmp_path):
    private = tmp_path / "private"
    external = tmp_path / "external é"
    assert new_maneuver_on_android(stage, standin, private, external) == external / "maneuvers/mine.py"
    assert list(private.glob("unpacked/*/assets/maneuver_template.txt"))
    assert (external / "terrain").is_dir()
    assert not (external / "unpacked").exists()


def test_without_shared_storage_the_users_files_are_private(stage, standin, tmp_path):
    assert new_maneuver_on_android(stage, standin, tmp_path, "") == tmp_path / "maneuvers/mine.py"


def test_what_was_kept_in_private_storage_moves_out_and_overwrites_nothing(tmp_path):
    private = tmp_path / "private"
    external = tmp_path / "external"
    moving = ["settings.toml", "progress.json.bak", "wingover.log", "replays/best/a.wgr", "exports/a.acmi"]
    staying = ["progress.json", "cache/shader.bin", "unpacked/1/assets/a.txt"]
    for name in moving + staying:
        (private / name).parent.mkdir(parents=True, exist_ok=True)
        (private / name).write_text(f"old {name}")
    external.mkdir()
    (external / "progress.json").write_text("newer")

    def texts(folder):
        return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.*")}

    move_users_files(private, external)
    assert texts(external) == {name: f"old {name}" for name in moving} | {"progress.json": "newer"}
    assert texts(private) == {name: f"old {name}" for name in staying}


def test_assets_are_unpacked_once_and_again_when_they_change(tmp_path, home):
    source, package = tmp_path / "assets", Filename.from_os_specific(str(tmp_path))
    (source / "deep").mkdir(parents=True)

    def install(text):
        (source / "deep" / "a.txt").write_text(text)
        staging.pack_assets(source, tmp_path)
        return unpacked_assets(package, home) / "deep" / "a.txt"

    first = install("one")
    first.write_text("not unpacked again")
    assert install("one").read_text() == "not unpacked again"
    assert (install("two").read_text(), first.exists()) == ("two", False)
    (tmp_path / ASSET_LABEL).write_text("next")
    (tmp_path / ASSET_PACK).write_text("cut short")
    with pytest.raises(Mistake, match="could not be unpacked"):
        unpacked_assets(package, home)
    assert install("three").read_text() == "three"


def test_the_manifest_links_and_asks_for_nothing(require, tmp_path):
    require("aapt2")
    for density, side in DENSITIES.items():
        (tmp_path / f"res/mipmap-{density}").mkdir(parents=True)
        with Image.open(ICONS / f"icon-{side}.png") as icon:
            assert icon.size == (side, side)
            icon.save(tmp_path / f"res/mipmap-{density}/ic_launcher.png")
    # aapt2 drops one suffix to name a resource, where Panda3D drops none.
    (tmp_path / "res/raw").mkdir()
    (tmp_path / "res/raw/wingover.so.bin").write_bytes(b"")
    # Debian's framework is API 29, older than this attribute.
    newer = 'android:enableOnBackInvokedCallback="false"'
    assert newer in staging.manifest()
    (tmp_path / "AndroidManifest.xml").write_text(staging.manifest().replace(newer, ""))
    run("aapt2", "compile", "--dir", "res", "-o", "res.zip", cwd=tmp_path)
    link = ("-I", FRAMEWORK, "--manifest", "AndroidManifest.xml", "res.zip", "-o", "linked.zip")
    run("aapt2", "link", *link, cwd=tmp_path)
    facts = run("aapt2", "dump", "badging", "linked.zip", cwd=tmp_path)
    for fact in (
        "sdkVersion:'24'",
        "targetSdkVersion:'36'",
        "screen.landscape",
        staging.ACTIVITY,
        "icon-640",
    ):
        assert fact in facts
    assert "permission" not in facts


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    python, wheels = tools_python("desktop", [PANDA3D]), tmp_path_factory.mktemp("wheels")
    staging.prepare_wheels(python, ["arm64", "x86_64"], wheels)
    return python, wheels


@pytest.mark.downloads
@pytest.mark.parametrize(("processor", "machine"), [("arm64", 183), ("x86_64", 62)])
def test_pip_takes_the_prepared_wheels_as_panda3d_asks_for_them(prepared, tmp_path, processor, machine):
    python, wheels = prepared
    flags = ("--only-binary", ":all:", "--abi", "cp313", "--platform", f"android_{processor}", "--pre")
    run(
        python, "-m", "pip", "download", "--no-index", "-f", wheels, *flags, "-d", tmp_path, "numpy", "ursina"
    )
    numpy, _ursina = sorted(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(numpy) as wheel:
        facts = {elf_facts(wheel.read(name)) for name in wheel.namelist() if name.endswith(".so")}
    assert {found for found, _ in facts} == {machine}
    assert min(alignment for _, alignment in facts) >= 16384


@pytest.fixture(scope="module")
def carried(prepared, tmp_path_factory):
    """The APK's packages and no others. The two compiled ones are this computer's builds."""
    (python, wheels), folder = prepared, tmp_path_factory.mktemp("carried")
    numpy = "==".join(next(wheels.glob("numpy-*")).name.split("-")[:2])
    run(python, "-m", "pip", "install", "--no-deps", "-t", folder, PANDA3D, numpy, *wheels.glob("*-any.whl"))
    return folder


@pytest.mark.downloads
@pytest.mark.parametrize("size", ["640x360", "2400x1080"])
def test_the_tree_needs_only_what_the_package_carries(prepared, carried, stage, standin, size):
    assert tour([prepared[0], "-I", "-S"], standin, size, stage, carried) == list(MODES)
