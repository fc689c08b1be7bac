"""The tree that is staged for Android, as far as it can be tried without Android."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import MagicMock, Mock

import numpy as np
import pytest
from panda3d.core import Filename, Texture, decode_sRGB_float
from PIL import Image
from shipping.standin import Android

from android import staging
from android.config_changes import CONFIG_CHANGES
from android.elf import read_library
from freezing.project import own_modules
from freezing.toolbox import PANDA3D, tools_python
from game.android import ASSET_LABEL, ASSET_PACK
from game.android.storage import unpacked_assets
from game.android.user_files import move_users_files
from game.errors import UserError
from game.files.folders import ICONS
from game.input.desktop import KeyboardAndPointer
from game.modes import MODES
from game.rendering.engine.nodes import texture_of

DENSITIES = {"mdpi": 48, "hdpi": 72, "xhdpi": 96, "xxhdpi": 144, "xxxhdpi": 192}
FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
#: Debian's is API 29.
NEWER_THAN_THE_FRAMEWORK = (
    'android:enableOnBackInvokedCallback="false"',
    "|grammaticalGender",
    "|fontWeightAdjustment",
    "|assetsPaths",
)


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    return staging.stage_project(tmp_path_factory.mktemp("android") / "project")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def tour(standin, size, *folders):
    screen = ("xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {size}x24")
    return run(
        *screen, sys.executable, Path(__file__).with_name("touch_tour.py"), standin, size, *folders
    ).split()


@pytest.mark.slow
@pytest.mark.parametrize("size", ["640x360", "2400x1080"])
def test_every_mode_plays_by_touch_and_survives_the_background(require, stage, standin, home, size):
    require("xvfb-run")
    assert tour(standin, size, stage) == list(MODES)
    assert list(home.glob("unpacked/*/assets/shaders/*")), "the checkout's assets were used"


@pytest.mark.slow
def test_the_example_mode_is_drawn_from_the_staged_tree(display, stage, home, tmp_path):
    (home / "mods").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "examples/mods/balloons.py", home / "mods")
    command = ("main.py", "shot", "balloons", "--at", "2", "--mobile", "--size", "320x180")
    run(sys.executable, *command, "-o", tmp_path / "a.png", cwd=stage)
    red, green, _ = np.array(Image.open(tmp_path / "a.png").convert("RGB"), int).transpose(2, 0, 1)
    assert (red > green + 70).sum() > 500, "the first balloon is red"
    assert list(home.glob("unpacked/*/assets/shaders/*")), "the checkout's assets were used"


def test_every_module_is_named_to_the_freezer(stage):
    names = (
        name for mode in MODES.values() for name in (mode.career, *(each.view for each in mode.features))
    )
    views = {name.partition(":")[0] for name in names if name}
    by_name = {*views, "game", "game.application.startup", "systems.maneuvers.loop", "wingover"}
    assert by_name <= set(own_modules(stage))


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
    with pytest.raises(UserError, match="could not be unpacked"):
        unpacked_assets(package, home)
    assert install("three").read_text() == "three"


@pytest.mark.parametrize("code_in_resource", [True, False])
def test_the_manifest_links_and_asks_for_nothing(require, tmp_path, code_in_resource):
    require("aapt2")
    for density, side in DENSITIES.items():
        (tmp_path / f"res/mipmap-{density}").mkdir(parents=True)
        with Image.open(ICONS / f"icon-{side}.png") as icon:
            assert icon.size == (side, side)
            icon.save(tmp_path / f"res/mipmap-{density}/ic_launcher.png")
    # aapt2 drops one suffix to name a resource, where Panda3D drops none.
    (tmp_path / "res/raw").mkdir()
    (tmp_path / "res/raw/wingover.so.bin").write_bytes(b"")
    manifest = staging.manifest(code_in_resource)
    assert ("BLOB_RESOURCE" in manifest) == code_in_resource
    for newer in NEWER_THAN_THE_FRAMEWORK:
        assert newer in manifest
        manifest = manifest.replace(newer, "")
    (tmp_path / "AndroidManifest.xml").write_text(manifest)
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
    assert re.findall(r"uses-permission: name='(.*)'", facts) == ["android.permission.INTERNET"]
    tree = run("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", "linked.zip", cwd=tmp_path)
    bits = sum(bit for name, bit in CONFIG_CHANGES.items() if f"|{name}" not in NEWER_THAN_THE_FRAMEWORK)
    assert f"configChanges(0x0101001f)={bits:#010x}" in tree
    assert "|density|" in manifest


def test_one_finger_lands_where_it_touches_whatever_bars_there_are(standin, monkeypatch):
    monkeypatch.setattr("game.input.desktop.ON_ANDROID", True)
    Android(standin).library.set_content_corner(90, 60)
    window = MagicMock(fractions_at=lambda x, y: (x / 1000, y / 500))
    window.output.get_pointer.return_value = Mock(get_x=lambda: 500 - 90, get_y=lambda: 100 - 60)
    (touch,) = KeyboardAndPointer(window).poll()
    assert (touch.x, touch.y) == (0.5, 0.2)


def test_a_phones_textures_hold_the_same_colours_in_a_layout_that_is_not_sent_as_bgra(monkeypatch):
    monkeypatch.setattr("game.rendering.engine.nodes.ON_ANDROID", True)
    colours = np.random.default_rng(1).random((8, 16, 4))
    texture = texture_of(colours)
    assert texture.get_format() == Texture.F_srgb_alpha
    stored = np.frombuffer(texture.get_ram_image_as("RGBA"), np.uint8).reshape(8, 16, 4)
    decoded = np.vectorize(decode_sRGB_float)(stored[..., :3] / 255)
    assert np.dstack((decoded, stored[..., 3] / 255)) == pytest.approx(colours, abs=0.005)


@pytest.mark.downloads
@pytest.mark.parametrize(("processor", "machine"), [("arm64", 183), ("x86_64", 62)])
def test_pip_takes_the_prepared_wheels_as_panda3d_asks_for_them(android_wheels, tmp_path, processor, machine):
    python = tools_python("desktop", [PANDA3D])
    wheels = android_wheels
    flags = ("--only-binary", ":all:", "--abi", "cp313", "--platform", f"android_{processor}", "--pre")
    run(
        python, "-m", "pip", "download", "--no-index", "-f", wheels, *flags, "-d", tmp_path, "numpy", "ursina"
    )
    numpy, _ursina = sorted(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(numpy) as wheel:
        libraries = [read_library(wheel.read(name)) for name in wheel.namelist() if name.endswith(".so")]
    assert {library.machine for library in libraries} == {machine}
    assert min(library.alignment for library in libraries) >= 16384
    assert any("libpython3.13.so" in library.needs for library in libraries)
