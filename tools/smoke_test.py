"""Tries an installed or packaged game: `smoke_test.py PROGRAM...` runs it from an empty folder.

It goes over the game's own list of modes, so a new mode is covered without being named here.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from PIL import Image

from game import VERSION
from game.features.aerobatics.library import BUILT_IN, Library
from game.files.pictures import Pixels
from game.modes import MODES

#: A scene has thousands; a blank, black or half-drawn window has far fewer.
FEWEST_COLOURS = 1500
FEWEST_GEM_PIXELS = 500
#: The mean level, out of 255, that a picture at night stays under. By day it is about 140.
BRIGHTEST_NIGHT = 90
#: OpenAL then writes to a file what would be heard.
SOUND_TO_FILE = "[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile=heard.wav\n"
#: Out of 32,767. Silence is dithered by 1.
QUIETEST_MUSIC = 300
LONGEST_RUN_SECONDS = 300
#: A sample of what a maneuver file may use, though the game itself does not.
USERS_IMPORTS = "cmath, colorsys, csv, decimal, fractions, heapq, random, numpy.fft, numpy.linalg"
#: Ground from 0 to 238 m, on cells of 60 m near 39.7 N, 106.2 W.
_RAMP = np.arange(0, 240, 2, dtype=np.uint8).reshape(10, 12)
_GRID = rasterio.Affine(60, 0, 400_000, 0, -60, 4_400_000)
_FIGURES: dict[str, float] = {"max": 238, "width": 660}
_US_FOOT = 1200 / 3937


def main(program: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"WINGOVER_HOME": "home é", "WINGOVER_NETWORK": "loopback"}

        def run(*arguments: str, status: int = 0) -> str:
            command = [*program, *arguments]
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, timeout=LONGEST_RUN_SECONDS
            )
            if done.returncode != status:
                sys.exit(f"{arguments} ended with {done.returncode}: {done.stderr.decode(errors='replace')}")
            return (done.stderr if status else done.stdout).decode(errors="replace")

        for mode in MODES:
            run("shot", mode, "--at", "2", "--size", "640x360", "-o", f"{mode}.png")
            read_scene(Path(folder, f"{mode}.png"))
        # Unlike `shot`, this goes through the game's loop, with its menus, devices and saves.
        run("bench", "--probe", "simulator", "--frames", "10")
        run("maneuver", "new", "mine")
        maneuvers = Path(folder, environment["WINGOVER_HOME"], "maneuvers")
        template = (maneuvers / "mine.py").read_text(encoding="utf-8")
        (maneuvers / "mine.py").write_text(f"{template}\nimport {USERS_IMPORTS}\n", encoding="utf-8")
        checked = run("maneuver", "check")
        built_in = [name for name, origin in Library().origins.items() if origin == BUILT_IN]
        tactics = re.findall(r"^(\w+) .*\btactic\b", run("maneuver", "list"), re.MULTILINE)
        if absent := [name for name in {*built_in, "mine"} - {*tactics} if f"{name}: ok" not in checked]:
            sys.exit(f"these maneuvers are missing: {', '.join(absent)}")
        run("maneuver", "plot", "mine", "-o", "mine.png")
        Path(folder, "script.txt").write_bytes("0 loop  # caf\u00e9\n10 mine\n".encode("cp1252"))
        trace = run("sim", "simulator", "--seconds", "11", "--script", "script.txt", "--record", "a.wgr")
        run("replay", "a.wgr", "--verify", "--acmi", "a.acmi")
        flown = {json.loads(line)["maneuver"] for line in trace.splitlines()}
        if flown != {None, "loop", "mine"}:
            sys.exit(f"a built-in maneuver and a user's should have been flown, not {flown}")
        (maneuvers / "twin.py").write_text(template, encoding="utf-8")
        line = template[: template.index('name = "mine"')].count("\n") + 1
        if f"twin.py, line {line}:" not in (told := run("maneuver", "check", status=1)):
            sys.exit(f"the name that is taken is at line {line} of twin.py, but the game said: {told}")
        try_mods(run, Path(folder))
        try_real_flight(run, Path(folder), maneuvers.with_name("aircraft"))
        try_music(program, Path(folder), environment)
        try_terrain(run, Path(folder))
        try_network(run, program, environment)
        if VERSION not in run("doctor"):
            sys.exit(f"doctor should give the version as {VERSION}")
        print(f"ok: {', '.join(MODES)}; a user's files; night; music; replays; terrain; network")


def read_scene(path: Path) -> Pixels:
    pixels = np.array(Image.open(path).convert("RGB"))
    colours = len(np.unique(pixels.reshape(-1, 3), axis=0))
    if pixels.shape[:2] != (360, 640) or colours < FEWEST_COLOURS:
        sys.exit(f"{path.name} is {pixels.shape[1]}x{pixels.shape[0]} with {colours} colours")
    return pixels


def try_mods(run: Callable[..., str], folder: Path) -> None:
    """A mode whose gems take their colour from a helper, and are drawn as Ursina's entities."""
    run("mod", "new", "hunt", "--kind", "mode")
    path = next(folder.glob("*/mods/hunt.py"))
    path.with_name("_paint.py").write_text("from ursina import color\nPAINT = color.magenta\n")
    text = path.read_text(encoding="utf-8").replace("color.magenta", "PAINT")
    path.write_text(f"{text}\nfrom _paint import PAINT\n", encoding="utf-8")
    run("shot", "hunt", "--at", "2.4", "--size", "640x360", "-o", "hunt.png")
    red, green, blue = read_scene(folder / "hunt.png").astype(int).transpose(2, 0, 1)
    if (pixels := ((red > green + 80) & (blue > green + 80)).sum()) < FEWEST_GEM_PIXELS:
        sys.exit(f"the mod's gem should be in hunt.png, but only {pixels} pixels are of its colour")
    path.write_text("from wingover import Feature\n1 / 0\n")
    if "hunt.py, line 2: ZeroDivisionError" not in (told := run("mod", "check", status=1)):
        sys.exit(f"the mod's fault is at line 2, but the game said: {told}")
    path.unlink()


def try_real_flight(run: Callable[..., str], folder: Path, aircraft: Path) -> None:
    """The autopilot flies a figure at night, in an aircraft whose colour is given by name."""
    aerobat = (Path(__file__).parents[1] / "assets/aircraft/3-aerobat.toml").read_text(encoding="utf-8")
    aircraft.mkdir(exist_ok=True)
    (aircraft / "teal.toml").write_text(f'colours = "teal"\n{aerobat}', encoding="utf-8")
    (folder / "figure.txt").write_text("0 hammerhead\n")
    options = ("--set", "flight=real", "--set", "aircraft=teal", "--set", "time=night")
    trace = run("sim", "island", *options, "--script", "figure.txt", "--seconds", "30")
    if (steepest := max(json.loads(line)["pitch"] for line in trace.splitlines())) < 80:
        sys.exit(f"a hammerhead goes straight up, but this one reached {steepest:.0f} degrees")
    run("shot", "island", *options, "--size", "640x360", "-o", "night.png")
    if (level := read_scene(folder / "night.png").mean()) > BRIGHTEST_NIGHT:
        sys.exit(f"night.png should be dark, but its mean level is {level:.0f}")


def try_network(run: Callable[..., str], program: list[str], environment: dict[str, str]) -> None:
    """It hosts a duel, and joins it."""
    command = [*program, "host", "dogfight", "--headless", "--code", "1234", "--port", "0", "--seconds", "60"]
    homeless = environment | {"WINGOVER_HOME": os.devnull}
    with subprocess.Popen(command, env=homeless, stdout=subprocess.PIPE, text=True) as host:
        assert host.stdout
        address = host.stdout.readline().split()[3]
        trace = run("join", address, "--code", "1234", "--headless", "--seconds", "1")
        host.terminate()
    first, *_, last = (json.loads(line)["others"][0] for line in trace.splitlines())
    if first["x"] == last["x"]:
        sys.exit("the host's pilot should be seen to move")


def try_music(program: list[str], folder: Path, environment: dict[str, str]) -> None:
    """The title screen makes no other sound."""
    (folder / "openal.conf").write_text(SOUND_TO_FILE)
    heard = folder / "heard.wav"
    heard.touch()
    deadline = time.monotonic() + LONGEST_RUN_SECONDS
    command = [*program, "play", "--size", "320x180", "--quality", "low"]
    with subprocess.Popen(command, cwd=folder, env=environment | {"ALSOFT_CONF": "openal.conf"}) as game:
        try:
            # The file's header is within its first hundred samples.
            while np.fromfile(heard, "<i2")[100:].max(initial=0) < QUIETEST_MUSIC:
                if game.poll() is not None or time.monotonic() > deadline:
                    sys.exit("the title's music was not heard")
                time.sleep(0.5)
        finally:
            game.kill()


def try_terrain(run: Callable[..., str], folder: Path) -> None:
    """A file for each reader, codec and table that a build may have lost."""
    for name, options, expected in _terrain_cases(folder):
        figures = json.loads(run("terrain", name, *options))
        if any(abs(figures[key] - value) > 0.01 for key, value in expected.items()):
            sys.exit(f"{name} should give {expected}, not {figures}")
    run("sim", "island", "--seconds", "1", "--terrain", "zstd é.tif", "--set", "sea=off", "--record", "b.wgr")
    run("replay", "b.wgr", "--verify", "--acmi", "b.acmi")
    first = (folder / "b.acmi").read_text(encoding="utf-8-sig").partition(",T=")[2]
    if [round(float(degrees), 1) for degrees in first.split("|")[:2]] != [-106.2, 39.7]:
        sys.exit(f"the flight should be near 39.7 N, 106.2 W, not at {first[:40]}")


def _terrain_cases(folder: Path) -> Iterator[tuple[str, tuple[str, ...], dict[str, float]]]:
    """Writes each file, and gives its name, its options and its right figures."""
    for name in ("ground.png", "ground.bmp", "ground.jpg"):
        Image.fromarray(_RAMP).save(folder / name)
        yield name, (), {"columns": 12, "width": 8000}
    (folder / "ground.jgw").write_text("60\n0\n0\n-60\n400030\n4399970\n")
    yield "ground.jpg", (), {"width": 660}
    Image.fromarray(np.dstack([_RAMP * 0 + 128, _RAMP, _RAMP * 0])).save(folder / "colours.png")
    yield "colours.png", ("--set", "encoding=terrarium"), {"max": 238}
    for codec in ("deflate", "lzw", "zstd", "lerc"):
        yield _raster(folder / f"{codec} é.tif", compress=codec), (), _FIGURES
    yield _raster(folder / "grid.asc", driver="AAIGrid"), (), _FIGURES
    yield _raster(folder / "grid.flt", driver="EHdr"), (), _FIGURES
    yield _raster(folder / "feet.tif", crs="EPSG:6597+6360"), (), {"max": 238 * _US_FOOT}
    turned = rasterio.Affine(0, 60, 400_000, -60, 0, 4_400_000)
    yield _raster(folder / "turned.tif", transform=turned), (), {"columns": 10, "max": 238}
    _raster(folder / "east.tif", transform=rasterio.Affine(60, 0, 400_720, 0, -60, 4_400_000))
    with zipfile.ZipFile(folder / "tiles.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in ("lzw é.tif", "east.tif"):
            archive.write(folder / name, name)
    yield "tiles.zip", (), {"columns": 24, "width": 1380}


def _raster(path: Path, **options: Any) -> str:
    options = {"driver": "GTiff", "crs": "EPSG:6342", "transform": _GRID} | options
    with rasterio.open(path, "w", width=12, height=10, count=1, dtype="float32", **options) as dataset:
        dataset.write(_RAMP, 1)
    return path.name


if __name__ == "__main__":
    main(sys.argv[1:])
