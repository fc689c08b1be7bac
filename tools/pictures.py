"""Takes the README's pictures and the title's tiles from the real game. It needs a display."""

import argparse
import io
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from components.space import TICK
from game.application.arguments import scripted_session
from game.application.scene import Scene
from game.files.folders import ASSETS
from game.files.pictures import encoded
from game.files.settings import Settings
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rounds.script import tick_at

FOLDER = Path(__file__).parents[1] / "docs" / "images"
_SIZE = (1280, 720)
_STILL_SIZE = (960, 540)
_FILM_SIZE = (720, 405)
_FILM_TICKS = 4
_TILE_SIZE = 256


class Take(NamedTuple):
    mode: str
    options: str
    #: Lines of a script, parted by semicolons.
    script: str
    at: float
    seconds: float = 0


_AEROBATS = Take("simulator", "camera=chase wingmen=2 altitude=70", "7 bank_right; 11 aileron_roll", 8.2)
_RACE = Take(
    "island", "course=arch", "0 stick_y .2; 3 stick_y 0; 4.2 stick_x -.5; 5.2 stick_x .6; 6.6 stick_x 0", 5
)
_RIVALS = Take("island", "course=arch rivals=on pilot=auto", "", 4.6)
_GUN = Take(
    "flak",
    "round=waves wave=3",
    "0 use; 1 stick_x .3; 4.6 stick_x 0; 5 stick_y -.2; 6.3 stick_y 0; 28 fire",
    28.5,
)
_HELICOPTER = Take("heli", "mission=last_stand", "0 fire 1; .1 stick_y 1; 1 stick_x .6; 3 stick_y 0", 13.6)
_TRAINER = Take(
    "island",
    "flight=real start=approach assist=on",
    "1 flaps_down; 8 stick_y .1; 10 stick_y 0; 24 stick_x .3",
    25,
)
STILLS = {
    "simulator": _AEROBATS,
    "island": _RIVALS,
    "flak": _GUN,
    "heli": _HELICOPTER,
    "airfield": Take("airfield", "", "", 0),
    "contest": Take("contest", "pilot=auto sequence=sportsman wind=3 time=16:30", "", 29.5),
    "dogfight": Take("dogfight", "pilot=auto round=team against=turner time=17:20", "", 9.4),
    "school": Take("school", "lesson=glider pilot=auto", "", 9),
    "trainer": _TRAINER,
    "cockpit": Take("island", "flight=real aircraft=aerobat start=approach camera=cockpit time=18:20", "", 6),
    "night": Take("island", "flight=real start=approach assist=on time=21:30", "1 flaps_down", 16),
}
#: Each with the square that is kept: its middle and its side, as shares of the picture.
TILES = {
    "school": (Take("school", "lesson=take_off pilot=auto", "", 16), (0.5, 0.62, 0.75)),
    "simulator": (_AEROBATS, (0.5, 0.68, 0.64)),
    "island": (_RACE, (0.52, 0.57, 0.5)),
    "contest": (STILLS["contest"], (0.5, 0.68, 0.64)),
    "dogfight": (Take("school", "lesson=gunnery pilot=auto", "", 10.3), (0.5, 0.7, 0.6)),
    "flak": (_GUN, (0.5, 0.58, 0.8)),
    "heli": (_HELICOPTER, (0.5, 0.48, 0.75)),
    "airfield": (STILLS["airfield"], (0.5, 0.62, 0.75)),
    "mod": (Take("island", "time=18:40 weather=cloudy", "", 3), (0.5, 0.62, 0.75)),
}
FILM = (
    _AEROBATS._replace(at=11, seconds=3),
    _RIVALS._replace(at=4, seconds=1.8),
    STILLS["contest"]._replace(at=29, seconds=1.8),
    STILLS["dogfight"]._replace(at=8.4, seconds=2),
    _GUN._replace(at=27.6, seconds=1.6),
    _HELICOPTER._replace(at=13.4, seconds=1.8),
)


def frames(window: Window, take: Take, has_hud: bool = True) -> Iterator[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "script.txt")
        script.write_text(take.script.replace(";", "\n"))
        call = argparse.Namespace(mode=take.mode, set=shlex.split(take.options), seed=None, script=script)
        session = scripted_session(call, watched=True)
        settings = Settings(quality="high")
    scene = Scene(session, window, Mixer(None, settings), settings, lambda action: "")
    if not has_hud:
        scene.stage.hud.stash()
    first = max(tick_at(take.at), 1)
    for tick in range(first, first + tick_at(take.seconds) + 1, _FILM_TICKS):
        while session.clock.ticks < tick:
            session.tick()
        scene.draw(_FILM_TICKS * TICK, blend=1)
        yield Image.open(io.BytesIO(encoded(window.screenshot(), ".png")))
    scene.close()


def take_tiles(window: Window) -> None:
    for name, (take, (x, y, side)) in TILES.items():
        (still,) = frames(window, take, has_hud=False)
        half = side * still.height / 2
        box = (
            x * still.width - half,
            y * still.height - half,
            x * still.width + half,
            y * still.height + half,
        )
        still.resize((_TILE_SIZE, _TILE_SIZE), Image.Resampling.LANCZOS, box).save(
            ASSETS / "tiles" / f"{name}.png", optimize=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terrain", help="the SRTM tile of the White Mountains, for the terrain picture")
    parser.add_argument("--stills", action="store_true", help="leave the film as it is")
    parser.add_argument("--tiles", action="store_true", help="take the title's tiles, and nothing else")
    options = parser.parse_args()
    stills = dict(STILLS)
    if options.terrain:
        stills["terrain"] = Take(
            "simulator", f"camera=chase {shlex.quote(f'terrain={options.terrain}')}", "63 bank_left", 63.9
        )
    window = Window(_SIZE, smooth_edges=True, audible=False)
    window.step()
    if options.tiles:
        take_tiles(window)
        return
    for name, take in stills.items():
        (still,) = frames(window, take)
        still.resize(_STILL_SIZE, Image.Resampling.LANCZOS).save(FOLDER / f"{name}.jpg", quality=85)
    if not options.stills:
        first, *rest = (
            frame.resize(_FILM_SIZE, Image.Resampling.LANCZOS)
            for take in FILM
            for frame in frames(window, take)
        )
        pace = round(_FILM_TICKS * TICK * 1000)
        first.save(
            FOLDER / "flight.webp", save_all=True, append_images=rest, duration=pace, loop=0, quality=62
        )


if __name__ == "__main__":
    main()
