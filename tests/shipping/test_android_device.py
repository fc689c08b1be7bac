"""`--install`, `--push` and `--pull`, against a stand-in for adb."""

import os
import shutil
import stat
import subprocess
import sys

import pytest
from shipping.fake_adb import Phone
from support.gltf import aeroplane
from support.rounds import ROOT

from android import device, transfer
from game.errors import UserError
from game.features.aerobatics.library import Library

FIRST_FRAME = "python.stderr: Wingover drew its first frame"
TRACEBACK = ("python.stderr: Traceback (most recent call last):", "python.stderr: ImportError: no wings")
MANEUVER = """from systems.maneuvers import ManeuverSystem, roll
class Mine(ManeuverSystem):
    name = "mine"
    message = "Mine"
    duration = {}
    segments = (roll(360),)
"""


@pytest.fixture
def phone(tmp_path, monkeypatch):
    monkeypatch.setattr("freezing.toolbox.WORK", tmp_path)
    monkeypatch.setattr(device, "_POLL_SECONDS", 0)
    monkeypatch.setattr(device, "_LAUNCH_POLLS", 0)
    phone = Phone(tmp_path / "phone")
    phone.files.mkdir(parents=True)
    yield phone
    phone.stop_app()


def install(phone, *lines, keeps_running=True):
    """The app logs those lines, after a first frame that an earlier start has left in the log."""
    (phone.folder / "logcat").write_text(f"1000 {FIRST_FRAME}\n")
    text = "".join(f"$(date +%s) {line}\n" for line in lines)
    phone.set_app(f'printf %s "{text}" >>logcat\n{"exec tail -f /dev/null" if keeps_running else ""}')
    return device.install(phone.adb, ROOT / "LICENSE")


def build(phone, *arguments):
    command = [sys.executable, "-S", ROOT / "packaging/android/build.py", *arguments]
    environment = os.environ | {"ANDROID_HOME": str(phone.folder)}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_installing_succeeds_with_the_first_frame(phone):
    assert install(phone, "Panda3D: Importing __main__", FIRST_FRAME)
    assert (phone.folder / "installed.apk").read_bytes() == (ROOT / "LICENSE").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "keeps_running", "told"),
    [
        (TRACEBACK, False, "ImportError: no wings"),
        ((*TRACEBACK, FIRST_FRAME), True, "ImportError: no wings"),
        (["AndroidRuntime: dlopen failed: libpanda.so"], False, "dlopen failed"),
        (
            ["Panda3D: :display:gsg:gles2gsg(error): while compiling GLSL shader", FIRST_FRAME],
            True,
            "refused",
        ),
        ((FIRST_FRAME, *TRACEBACK), True, "ImportError: no wings"),
    ],
    ids=["a traceback", "the error screen", "before Python", "a shader", "just after the title"],
)
def test_a_failed_start_prints_the_phones_log(phone, capsys, lines, keeps_running, told):
    assert not install(phone, *lines, keeps_running=keeps_running)
    assert told in capsys.readouterr().err


def test_a_start_that_hangs_or_is_refused_is_a_failure(phone, capsys, monkeypatch):
    assert not device.install(phone.adb, ROOT / "LICENSE")
    assert "Activity class does not exist" in capsys.readouterr().err
    monkeypatch.setattr(device, "_START_PATIENCE_SECONDS", 0)
    assert not install(phone)
    assert "unlocked" in capsys.readouterr().err


def test_each_file_is_pushed_to_its_folder_with_no_wheels_or_build(phone, tmp_path):
    (tmp_path / "it's a $loop é.py").write_text(MANEUVER.format(5))
    (tmp_path / "N45E006.HGT").write_bytes(b"\0\1")
    (tmp_path / "saved by Notepad.toml").write_text("Rings = []", "utf-16")
    (tmp_path / "free.txt").write_text("o h")
    sources = {
        "sequences": tmp_path / "free.txt",
        "maneuvers": tmp_path / "it's a $loop é.py",
        "terrain": tmp_path / "N45E006.HGT",
        "courses": tmp_path / "saved by Notepad.toml",
        "missions": ROOT / "tests/samples/mission-1.toml",
        "lessons": ROOT / "tests/samples/lesson-1.toml",
        "aircraft": ROOT / "tests/samples/aircraft-1.toml",
        "replays": ROOT / "tests/samples/replay-1-heli.wgr",
    }
    sources["maneuvers"].chmod(0o600)
    assert build(phone, "--push", *sources.values()).returncode == 0
    assert files_in(phone.files) == {
        f"{folder}/{file.name}": file.read_bytes() for folder, file in sources.items()
    }
    # They belong to adb's shell, and to the game they are someone else's.
    assert all(path.stat().st_mode & stat.S_IROTH for path in phone.files.rglob("*"))


@pytest.mark.slow
@pytest.mark.parametrize("pushed", [("fuel.py", "kit"), (".",)], ids=["one by one", "the folder"])
def test_mods_are_pushed_with_their_helpers_and_pictures(phone, tmp_path, pushed):
    folder = tmp_path / ("mods" if pushed == (".",) else "work")
    files = {
        "fuel.py": "import math, _tank as t\nF = Feature('fuel')\nTEXTURE = 'cap.png'\nTUNE = 'tune.toml'",
        "tune.toml": "a score",
        "_tank.py": "from sizes.metric import LITRES",
        "sizes/metric.py": "LITRES = 5",
        "cap.png": "a picture",
        "kit/__init__.py": "from .parts import F",
        "kit/parts.py": "",
    }
    for name, text in {**files, "kit/__pycache__/parts.pyc": "x", ".git/HEAD": "x"}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    transfer.push(phone.adb, transfer.destinations([folder / name for name in pushed]))
    assert files_in(phone.files) == {f"mods/{name}": text.encode() for name, text in files.items()}


def test_an_aircraft_is_pushed_with_its_model_and_what_that_links_to(phone, tmp_path):
    source = tmp_path / "source"
    aeroplane().save(source / "my plane" / "scene.gltf", "data/it's a.bin")
    (source / "mine.toml").write_text('Model = "my plane/scene.gltf"\n[wing]\n', "utf-16")
    transfer.push(phone.adb, transfer.destinations([source / "mine.toml"]))
    assert files_in(phone.files) == {f"aircraft/{name}": data for name, data in files_in(source).items()}
    (source / "my plane/data/it's a.bin").unlink()
    with pytest.raises(UserError, match="there is no file"):
        transfer.destinations([source / "mine.toml"])


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("absent.py", "no such file"),
        ("survey.tif", "reads only"),
        ("survey.tif.gz", "of what is packed"),
        ("_draft.py", "passes over"),
        ("settings.toml", "not a course"),
        ("other/good.py", "would both become maneuvers/good.py"),
    ],
)
def test_one_wrong_file_and_none_is_pushed(phone, tmp_path, name, told):
    (tmp_path / "other").mkdir()
    for present in ("good.py", "survey.tif", "survey.tif.gz", "_draft.py", "settings.toml", "other/good.py"):
        (tmp_path / present).write_text("version = 1")
    done = build(phone, "--push", tmp_path / "good.py", tmp_path / name)
    assert (done.returncode, len(done.stderr.splitlines()), files_in(phone.files)) == (2, 1, {})
    assert told in done.stderr


def test_adb_never_makes_the_games_own_folder(phone):
    shutil.rmtree(phone.folder / "sdcard/Android/data")
    with pytest.raises(UserError, match="start it once"):
        transfer.push(phone.adb, {"maneuvers/a.py": ROOT / "main.py"})
    assert not phone.files.exists()


def test_a_running_game_takes_up_two_saves_made_within_one_second(phone, tmp_path, monkeypatch):
    monkeypatch.setenv("WINGOVER_HOME", str(phone.files))
    library = Library()
    file = tmp_path / "mine.py"
    for duration in (5, 6):
        file.write_text(MANEUVER.format(duration))
        os.utime(file, (1000, 1000 + duration / 10))
        transfer.push(phone.adb, transfer.destinations([file]))
        assert library.refresh()
        assert library.systems["mine"].duration == duration


def test_pulling_brings_back_what_the_game_made_and_overwrites_nothing(phone, tmp_path):
    made = ("replays/best/a.wgr", "screenshots/é 1.png", "exports/a.acmi", "start.log")
    for name in (*made, "settings.toml", "terrain/a.hgt", "replays/.a.tmp"):
        (phone.files / name).parent.mkdir(parents=True, exist_ok=True)
        (phone.files / name).write_text(name)
    (phone.folder / "logcat").write_text("1000 DEBUG: signal 11\n1001 Bank: none of our business\n")
    folder = tmp_path / "desktop"
    (folder / "replays/best").mkdir(parents=True)
    (folder / "replays/best/a.wgr").write_text("flown at home")
    expected = {name: name.encode() for name in made} | {
        "replays/best/a.wgr": b"flown at home",
        "replays/best/a-2.wgr": b"replays/best/a.wgr",
        "logcat.log": b"DEBUG: signal 11\n",
    }
    for _ in range(2):
        assert build(phone, "--pull", folder).returncode == 0
        assert files_in(folder) == expected
