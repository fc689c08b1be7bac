"""The Android package's start and play, as nearly as Linux allows. docs/packaging.md says how nearly."""

import json
import os
import re
import stat
import subprocess
import sys
import zipfile
from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image
from shipping.fake_adb import Phone
from shipping.rehearsal import package
from support.rounds import PROGRAM, ROOT

from android import staging
from android.device import install
from android.packages import module_faults
from freezing.project import STANDARD_MODULES

pytestmark = pytest.mark.downloads

MODES = {"school", "simulator", "island", "flak", "heli", "contest", "dogfight", "airfield"}
#: It imports all that a user's file may, on a thread, as the game does while a mode loads.
MANEUVER = f"""
from concurrent.futures import ThreadPoolExecutor
from systems.maneuvers import ManeuverSystem, roll

with ThreadPoolExecutor(1) as thread:
    list(thread.map(__import__, {STANDARD_MODULES.split()}))


class Pushed(ManeuverSystem):
    name = "pushed"
    message = "Pirouette réussie, déjà"
    duration = 30
    key = "j"
    segments = (roll(360),)
"""
#: A mode at night in real flight, and a system that joins it. Its helper is `_rates.py`.
MOD = """
import esper
from _rates import PER_TICK
from ursina import Entity

import wingover as wg


class Meter:
    reading = 0


class Counting(esper.Processor):
    def process(self):
        for _, meter in esper.get_component(Meter):
            meter.reading += PER_TICK


METER = wg.Feature(
    "meter",
    pilot_components=[Meter],
    systems={wg.Phase.RULES: [Counting]},
    trace=lambda pilot: {"meter": esper.component_for_entity(pilot, Meter).reading},
    view=lambda: Entity(model="sphere"),
)
OPTIONS = {"flight": "real", "aircraft": "teal", "start": "air", "time": "night"}
MODE = wg.Mode("owl", "Night owl", "Aerobatics in the dark", [METER], base_options=OPTIONS)
"""


@pytest.fixture(scope="module")
def build(require, android_wheels, tmp_path_factory):
    require("cc")
    python = package.newest_tools()
    wheels = package.linux_wheels(python, android_wheels, tmp_path_factory.mktemp("linux") / "wheels")

    def build_changed(without_line=None, with_module=None):
        stage = staging.stage_project(tmp_path_factory.mktemp("rehearsal") / "project")
        if without_line:
            (path,) = (path for path in stage.rglob("*.py") if without_line in path.read_text())
            path.write_text(path.read_text().replace(without_line, ""))
        if with_module:
            (stage / "game" / "added.py").write_text(with_module)
        return package.build_package(python, stage, wheels)

    return build_changed


@pytest.fixture
def phone(tmp_path):
    phone = Phone(tmp_path / "phone")
    for pipe in ("requests", "answers"):
        os.mkfifo(phone.folder / pipe)
    (phone.folder / "private").mkdir()
    yield phone
    phone.stop_app()


@pytest.fixture
def start(phone, standin, display):
    def install_and_start(folder):
        phone.set_app(package.start_script(folder, standin, phone, display))
        return install(phone.adb, folder / "wingover")

    return install_and_start


@pytest.fixture
def act(phone):
    """Does something through `agent.py`, and returns what is on the screen afterwards."""
    with ExitStack() as stack:
        pipes = []

        def request(*words):
            if not pipes:
                pipes.append(stack.enter_context((phone.folder / "requests").open("w")))
                pipes.append(stack.enter_context((phone.folder / "answers").open()))
            print(json.dumps(words), file=pipes[0], flush=True)
            answer = pipes[1].readline()
            assert answer and "Traceback" not in phone.log(), phone.log()
            screen = json.loads(answer)
            # Panda3D sends the usual RGBA layouts to GLES as BGRA.
            assert {"luminance"} <= set(screen["textures"]) <= {"luminance", "rgb", "rgb8", "srgb_alpha"}
            return screen

        yield request


def build_script(phone, *arguments):
    command = [sys.executable, ROOT / "packaging/android/build.py", *arguments]
    subprocess.run(command, env=os.environ | {"ANDROID_HOME": str(phone.folder)}, check=True)


def faults_of(folder):
    return list(module_faults(folder, folder.parents[1] / f"modules-{package.PLATFORM}.json"))


def wait_for(act, condition, frames=1):
    for _ in range(200):
        if condition(screen := act("wait", frames)):
            return screen
    raise AssertionError(f"it never came: {screen}")


def enter(act, title):
    screen = act("choose", title)
    while screen["menu"]:
        screen = act("choose", next(iter(screen["rows"])))
    return screen


def leave(act):
    assert act("back")["menu"] == "Paused"
    assert act("choose", "Leave")["menu"] == "Wingover"


def colours_on(act, path):
    act("screenshot", str(path))
    with Image.open(path) as picture:
        return len(picture.getcolors(2**24))


def play_every_mode(act, pictures):
    played = set()
    rows = list(act("wait", 1)["rows"])
    for title in rows[rows.index("School") :][: len(MODES)]:
        mode = enter(act, title)["mode"]
        assert act("touch", (0.6, 0.55), (0.3, 0.55), (0.3, 0.55))["trace"]["t"] > 0
        assert colours_on(act, pictures / f"{mode}.png") > 1500, "the picture is blank"
        leave(act)
        played.add(mode)
    assert played == MODES


def fly_over_pushed_terrain(act, phone, folder):
    slope = np.add.outer(np.arange(1201), np.arange(1201))
    with zipfile.ZipFile(folder / "N45E006.hgt.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("N45E006.hgt", (3000 + slope // 4).astype(">i2").tobytes())
    Image.fromarray((slope[::8, ::8] // 10).astype(np.uint8)).save(folder / "colline é.png")
    (folder / "mesh.obj").write_text(
        "v 0 0 0\nv 900 0 0\nv 0 50 900\nv 900 9 900\nf 1 2 3\nf 2 4 3\n", "utf-16"
    )
    build_script(
        phone, "--push", *(folder / name for name in ("N45E006.hgt.zip", "colline é.png", "mesh.obj"))
    )
    # In metres, the lowest and highest ground in each. White in a picture is 800 m.
    ranges = {"N45E006.hgt.zip": (3000, 3600), "colline é.png": (1, 800), "mesh.obj": (1, 50)}
    while ranges:
        act("choose", "Island")
        screen = act("choose", "Terrain")
        lowest, highest = ranges.pop(screen["rows"]["Terrain"])
        assert lowest <= act("choose", next(iter(screen["rows"])))["trace"]["ground"] <= highest
        leave(act)


def fly_a_maneuver_pushed_in_flight(act, phone, folder):
    enter(act, "Simulator")
    (folder / "pushed.py").write_text(MANEUVER, "cp1252")
    build_script(phone, "--push", folder / "pushed.py")
    wait_for(act, lambda screen: "Maneuvers reloaded" in phone.log())
    subprocess.run(["xdotool", "mousemove", "300", "200", "key", "j"], check=True)
    wait_for(act, lambda screen: screen["trace"]["maneuver"] == "pushed")
    wait_for(act, lambda screen: screen["trace"]["t"] > 1)  # A shorter round is not kept.
    leave(act)


def fly_a_figure_in_a_pushed_mode(act, phone, folder):
    (folder / "owl.py").write_text(MOD)
    (folder / "_rates.py").write_text("PER_TICK = 2\n")
    aerobat = (ROOT / "assets/aircraft/3-aerobat.toml").read_text()
    (folder / "teal.toml").write_text(f'colours = "teal"\n{aerobat}')
    build_script(phone, "--push", folder / "teal.toml")
    build_script(phone, "--push", folder / "owl.py")
    wait_for(act, lambda screen: "Night owl" in screen["rows"])
    assert enter(act, "Night owl")["mode"] == "owl"
    assert colours_on(act, folder / "night.png") > 1500
    assert np.mean(Image.open(folder / "night.png").convert("RGB")) < 90, "by day it is about 140"
    subprocess.run(["xdotool", "mousemove", "300", "200", "key", "F1"], check=True)
    trace = wait_for(act, lambda screen: screen["trace"]["pitch"] > 60, frames=3)["trace"]
    assert trace["maneuver"] == "hammerhead"
    assert trace["meter"] == round(trace["t"] * 60) * 2
    leave(act)


def join_a_game(act):
    command = [*PROGRAM, "host", "dogfight", "--headless", "--code", "2468", "--seconds", "120"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            assert host.stdout.readline().startswith(b"Hosting")
            act("choose", "Fly together")
            act("choose", "Find")
            wait_for(act, lambda screen: "Dogfight" in screen["rows"])
            for label in ("Dogfight", *"2468", "Done"):
                act("choose", label)
            wait_for(act, lambda screen: "Ready" in screen["rows"])
            act("choose", "Ready")
            first = wait_for(act, lambda screen: screen["trace"] and screen["trace"]["t"] > 0.5)["trace"]
            wait_for(act, lambda screen: screen["trace"]["others"][0]["x"] != first["others"][0]["x"])
        finally:
            host.terminate()
    wait_for(act, lambda screen: screen["menu"] == "Not connected", frames=10)
    act("back")
    assert act("back")["menu"] == "Wingover"


def test_the_package_starts_plays_and_trades_files(build, start, act, phone, heard, tmp_path):
    folder = build()
    assert faults_of(folder) == []
    settings = 'version = 1\nquality = "low"\n'
    (phone.folder / "private" / "settings.toml").write_text(settings)  # Where the first release kept it.
    assert start(folder)
    assert (phone.files / "settings.toml").read_text().startswith(settings)
    assert colours_on(act, tmp_path / "title.png") > 1500
    # The title makes no sound but its music. The file's header is within its first hundred samples.
    wait_for(act, lambda screen: np.fromfile(heard, "<i2")[100:].max(initial=0) > 300)
    play_every_mode(act, tmp_path)
    join_a_game(act)
    fly_a_figure_in_a_pushed_mode(act, phone, tmp_path)
    fly_a_maneuver_pushed_in_flight(act, phone, tmp_path)
    fly_over_pushed_terrain(act, phone, tmp_path)
    assert "one finger" not in phone.log()
    closed = [path for path in phone.files.rglob("*") if not path.stat().st_mode & stat.S_IRGRP]
    assert closed == [], "adb could not read these"
    build_script(phone, "--pull", tmp_path / "pulled")
    assert "first frame" in (tmp_path / "pulled" / "start.log").read_text()
    assert list(tmp_path.glob("pulled/replays/recent/*-simulator.wgr"))


def test_without_a_description_of_pythons_build_it_does_not_start(build, start, phone, capsys):
    assert not start(build(without_line="    describe_python_build()\n"))
    cause = "No module named '_sysconfigdata__android_x86_64-linux-android'"
    assert cause in capsys.readouterr().err
    assert cause in (phone.files / "start.log").read_text()


def test_trusting_the_hosts_python_loses_modules_and_the_build_sees_it(build, start, capsys, monkeypatch):
    monkeypatch.setenv("REHEARSAL_TRUST_HOST_PYTHON", "1")
    folder = build(with_module="import _needed\ntry: import _optional\nexcept ImportError: pass")
    assert faults_of(folder) == [
        "no wheel has _needed, which game.added imports",
        *(f"it lacks libpy.{name}.so" for name in ("_struct", "math", "zlib")),
    ]
    assert not start(folder)
    assert re.search("No module named '(_struct|math|zlib)'", capsys.readouterr().err)
