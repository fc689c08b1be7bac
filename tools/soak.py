"""Plays the real game at random for a long time, to find exceptions and leaks: `soak.py --minutes N`.

It reads the rows, buttons and controls from the running game, so new ones are reached without being
named here. It needs a display, and keeps its saves in a folder of its own, with the example mods in it.
An exception exits with 1.
"""

import argparse
import os
import random
import shutil
import statistics
import sys
import tempfile
import time
import traceback
from collections import Counter, deque
from pathlib import Path

import esper
import numpy as np

from components.commands import Look
from components.seats import Rect, Screen, Touch, TouchPhase
from game.application.app import App
from game.application.bench.frames import peak_megabytes
from game.application.loop import Loop
from game.application.startup import start
from game.files.pictures import image_of, save_picture
from game.input.signals import Signal
from game.interface.screens.menu import Menu, Row
from game.world.terrain.files import terrain_folder

type Move = list[Signal | Touch | Look]

#: Mostly longer than real frames, to get through more of the game. The last is a stall.
_FRAME_SECONDS = (1 / 144, 1 / 60, 1 / 30, 0.05, 0.1, 0.1, 0.2, 1)
_MENU_KEYS = ("key:arrow_up", "key:arrow_down", "key:arrow_left", "key:arrow_right", "pad:dpad_down")
_STRAY_SOURCES = ("key:q", "key:f", "key:7", "key:enter", "mouse:middle", "pad:face_x", "stick:trigger")
_PHASES: tuple[TouchPhase, ...] = ("down", "move", "move", "up", "cancel")
_LETTERS = "aZ9 é运\b\x01"
_EXAMPLE_MODS = Path(__file__).resolve().parents[1] / "examples" / "mods"
_SAMPLE_SECONDS = 2
#: Memory is flat if the last quarter of the run holds less than this share more than the third.
_FLAT_GROWTH = 0.03


class Monkey:
    """Decides what the player does in each frame."""

    def __init__(self, app: App, seed: int, size: tuple[int, int], modest: bool = False) -> None:
        self.app = app
        self.chance = random.Random(seed)
        self.size = size
        self.modest = modest
        #: How often each row has been worked, by its menu's title and its label.
        self.tried: Counter[tuple[str, str]] = Counter()
        self._held: set[str] = set()

    def move(self) -> Move:
        app = self.app
        roll = self.chance.random()
        if app.settings.fullscreen:
            app.change(fullscreen=False)
        if roll < 0.01 or app.window.size[0] > 2 * self.size[0]:  # Not for long at a slow, large size.
            app.window.request(size=tuple(round(side * self.chance.uniform(0.6, 1.4)) for side in self.size))
        if app.menus:
            released = [Signal(source, 0) for source in sorted(self._held)]
            self._held = set()
            return [*released, *self._in_menu(app.menus[-1])]
        return self._in_round() if app.round else []

    def _in_menu(self, menu: Menu) -> Move:
        chance = self.chance
        rows = menu.rows()
        roll = self.chance.random()
        if menu.capture:
            return _press(chance.choice((*_STRAY_SOURCES, *_MENU_KEYS, "key:escape")))
        if roll < 0.08 * len(self.app.menus) - 0.04:  # The deeper it is, the sooner it turns back.
            return _press("key:escape")
        if self.modest and menu.title == "Display":
            return _press("key:escape")
        if chance.random() < 0.05:
            self.app.window.app.messenger.send("keystroke", [chance.choice(_LETTERS)])
        if chance.random() < 0.2:
            return _press(chance.choice(_MENU_KEYS))
        targets = [
            target
            for target in menu.layout(self.app.window.aspect, self.app.settings.ui_size).targets
            if target.row is None or not self._quits(rows[target.row])
        ]
        if not targets:
            return _press("key:arrow_down")
        names = [(menu.title, "" if target.row is None else rows[target.row].label) for target in targets]
        # It favours what it has tried least, and so gets everywhere.
        at = chance.choices(range(len(targets)), [1 / (1 + self.tried[name]) for name in names])[0]
        self.tried[names[at]] += 1
        if targets[at].row == menu.focus and chance.random() < 0.5:
            return _press("key:enter")
        return self._tap(targets[at].rect)

    def _quits(self, row: Row) -> bool:
        return row.activate == self.app.quit

    def _in_round(self) -> Move:
        chance = self.chance
        roll = self.chance.random()
        if roll < 0.012:
            return _press("key:escape")
        if roll < 0.0123:
            return _press("key:f12")
        if roll < 0.2:
            return self._work_control()
        screen = esper.get_component(Screen)[0][1]
        buttons = [button for button in screen.buttons if button.action != "pause"]
        if roll < 0.23 and buttons:
            return self._tap(chance.choice(buttons).rect)
        if roll < 0.35:
            return [Touch(chance.randrange(3), chance.choice(_PHASES), chance.random(), chance.random())]
        return [Look(chance.gauss(0, 8), chance.gauss(0, 4))] if roll < 0.45 else []

    def _work_control(self) -> Move:
        """Press a source, or let go of one that is held."""
        chance = self.chance
        if self._held and chance.random() < 0.5:
            self._held.remove(source := chance.choice(sorted(self._held)))
            return [Signal(source, 0)]
        action, sources = chance.choice(list(self.app.translator.sources.items()))
        if action in ("pause", "restart") and chance.random() < 0.9:  # Else no round would get far.
            return []
        self._held.add(source := chance.choice(sources or _STRAY_SOURCES))
        return [Signal(source, chance.uniform(0.2, 1) if source.endswith(("+", "-")) else 1)]

    def _tap(self, rect: Rect) -> Move:
        x, y = rect.centre
        return [Touch(0, phase, x / self.app.window.aspect, y) for phase in ("down", "up")]


def _press(source: str) -> Move:
    return [Signal(source, 1), Signal(source, 0)]


def resident_megabytes() -> float:
    """Where the system does not tell, the peak stands in: a leak raises that too."""
    pages = Path("/proc/self/statm")
    if not pages.exists():
        return peak_megabytes()
    return int(pages.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory_verdict(samples: list[float]) -> str:
    """The first half is left out of the verdict, as caches fill while each mode is first visited."""
    if len(samples) < 4:
        return "Memory: too short a run to tell."
    ends = [len(samples) * quarter // 4 for quarter in range(5)]
    quarters = [statistics.median(samples[ends[at] : ends[at + 1]]) for at in range(4)]
    growth = quarters[3] / (quarters[2] or 1) - 1
    return (
        f"Memory by quarter: {', '.join(f'{size:.0f}' for size in quarters)} MB; peak {max(samples):.0f} MB. "
        f"{'Flat' if growth < _FLAT_GROWTH else 'GROWING'}: {growth:+.1%} in the last quarter."
    )


class Soak:
    def __init__(self, loop: Loop, monkey: Monkey) -> None:
        self.loop = loop
        self.monkey = monkey
        self.frames: Counter[str] = Counter()
        self.memory: list[float] = []
        self.last_moves: deque[str] = deque(maxlen=12)

    def run(self, minutes: float) -> None:
        began = time.monotonic()
        minutes_told = 0
        while (seconds := time.monotonic() - began) < minutes * 60:
            self._frame()
            if seconds > len(self.memory) * _SAMPLE_SECONDS:
                self.memory.append(resident_megabytes())
            if seconds // 60 > minutes_told:
                minutes_told += 1
                print(f"minute {minutes_told}: {resident_megabytes():.0f} MB", flush=True)

    def _frame(self) -> None:
        app = self.loop.app
        seconds = 0.0
        place = app.round.mode.name if app.round and not app.menus else "menus"
        if not app.loading:  # That takes no set number of frames, so it must draw on no chance.
            self.frames[place] += 1
            seconds = self.monkey.chance.choice(_FRAME_SECONDS)
            if move := self.monkey.move():
                self.last_moves.append(f"{app.menus[-1].title if app.menus else place}: {move}")
                app.devices.desktop._events += move
        self.loop.frame(seconds)  # Not `guarded_frame`, which would turn an exception into a screen.
        if app.window.closed:
            raise RuntimeError("the game quit")

    def summary(self) -> str:
        frames = ", ".join(f"{place} {count}" for place, count in self.frames.most_common())
        menus = {title for title, _ in self.monkey.tried}
        rows = f"Worked {len(self.monkey.tried)} different rows in {len(menus)} menus."
        return f"Frames: {frames}.\n{rows}\n{memory_verdict(self.memory)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, nargs=2, default=(640, 360), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--mobile", action="store_true", help="run the Android code path")
    parser.add_argument("--modest", action="store_true", help="keep to medium quality and built-in terrain")
    options = parser.parse_args()
    size = tuple(options.size)
    random.seed(options.seed)  # The game draws each round's variation from this.
    with tempfile.TemporaryDirectory() as home:
        os.environ["WINGOVER_HOME"] = home
        os.environ["WINGOVER_NETWORK"] = "loopback"
        shutil.copytree(_EXAMPLE_MODS, Path(home, "mods"))
        if not options.modest:
            hills = np.sin(np.linspace(0, 9, 200))[:, None, None] * np.cos(np.linspace(0, 7, 300))[:, None]
            save_picture(image_of(hills * (0.5, 0.5, 0.5, 0)), terrain_folder() / "hills.png")
        loop = start(
            argparse.Namespace(
                mode=None, set=[], seed=None, size=size, quality="medium", mobile=options.mobile
            )
        )
        soak = Soak(loop, Monkey(loop.app, options.seed, size, options.modest))
        try:
            soak.run(options.minutes)
        except Exception:
            traceback.print_exc()
            print(f"Failed with --seed {options.seed}, after:", *soak.last_moves, sep="\n  ", file=sys.stderr)
            return 1
        finally:
            print(soak.summary())
    return 0


if __name__ == "__main__":
    sys.exit(main())
