"""Plays a mode's busy scene in the real game: its loop, its window and its HUD."""

import statistics
import time
from argparse import Namespace
from functools import partial

from components.space import TICK
from game.application.bench.census import census
from game.application.bench.frames import (
    SIZE,
    WARM_UP_FRAMES,
    Figures,
    milliseconds_for,
    peak_megabytes,
    time_frames,
)
from game.application.bench.routine import routine
from game.application.bench.stopwatch import Part, Stopwatch, part_for, work_seconds
from game.application.loop import Loop
from game.application.scene import Scene
from game.application.startup import start
from game.rounds.mode import Mode
from game.rounds.setup import DEFAULT_SEED
from systems.phases import Phase, systems_of

#: The game time that each timed frame stands for, so that every machine draws the same pictures.
_FRAME_SECONDS = 1 / 30
#: At low quality only a median is wanted, so one frame in this many is timed.
_LOW_QUALITY_STRIDE = 4
#: Systems are timed in one frame of this many. The wrappers take time, so Python's share is from the rest.
_WATCHED_STRIDE = 5


def frame_times(mode: Mode, frames: int) -> Figures:
    """Straight into the mode, as `wingover play MODE` goes; then the same scene at low quality."""
    loop = _start(mode.name, mode)
    scene = _await_round(loop, mode)
    figures: Figures = {"first_frame_at": time.time()}
    _skip_to_busiest(loop, scene, frames)
    figures |= time_frames(partial(loop.frame, _FRAME_SECONDS), frames)
    figures["memory_mb"] = peak_megabytes()

    loop.app.settings.quality = "low"
    loop.app.start_round(mode)
    scene = _await_round(loop, mode)
    times = []
    _skip_to_busiest(loop, scene, frames)
    for _ in range(max(frames // _LOW_QUALITY_STRIDE, WARM_UP_FRAMES)):
        _skip(scene, _LOW_QUALITY_STRIDE - 2)
        loop.frame(_FRAME_SECONDS)  # A frame's time includes the wait for the one before it to be drawn.
        times.append(milliseconds_for(partial(loop.frame, _FRAME_SECONDS)))
    return figures | {"low_frame_ms": statistics.median(times)}


def frame_parts(mode: Mode, frames: int) -> Figures:
    """Into the mode from the title screen; then what its frames are made of, at one tick each."""
    loop = _start(None, mode)
    while loop.app.loading:
        loop.frame(0)
    loop.app.options_for(mode).update(mode.parse_options(mode.busy.options, for_player=True))
    began = time.perf_counter()
    loop.app.enter(mode)
    scene = _await_round(loop, mode)
    entry_seconds = time.perf_counter() - began
    _skip_to_busiest(loop, scene, frames)

    systems = Stopwatch()
    drawing = _watch_drawing(loop)
    shares = []
    counts = []
    for number in range(frames):
        watched = number % _WATCHED_STRIDE == 0
        with systems.watching(_parts_of(loop, scene) if watched else ()):
            began = work_seconds()
            loop.frame(TICK)
            share = work_seconds() - began - drawing.seconds.pop("drawing")
        if not watched:
            shares.append(share * 1000)
        counts.append(census(loop.app.window.output))
    return {
        "entry_s": entry_seconds,
        "python_ms": statistics.mean(shares),
        "python_worst_ms": max(shares),
        "draw_calls": max(count.draw_calls for count in counts),
        "triangles": max(count.triangles for count in counts),
        "systems_ms": systems.milliseconds_each(frames - len(shares)),
    }


def _start(name: str | None, mode: Mode) -> Loop:
    chosen = mode.busy.options if name else ()
    loop = start(
        Namespace(mode=name, set=chosen, seed=None, size=SIZE, quality="medium", mobile=False, mods=["none"])
    )
    # With the default seed each round is drawn afresh, and the scene must be the same every time.
    loop.app.new_draw = lambda: DEFAULT_SEED  # type: ignore[method-assign]
    return loop


def _await_round(loop: Loop, mode: Mode) -> Scene:
    """Up to the first frame of play. A loading screen or an intro does not count as one."""
    app = loop.app
    while app.scene is None or app.round is None:
        if app.menus:
            app.start_round(mode)  # As if "Fly" were pressed at once.
        loop.frame(0)
    return app.scene


def _skip_to_busiest(loop: Loop, scene: Scene, frames: int) -> None:
    mode = scene.session.mode
    loop.app.first_play = False
    scene.session.scripts = [routine(mode, mode.busy.start + frames)]
    _skip(scene, round(mode.busy.start / _FRAME_SECONDS))


def _skip(scene: Scene, frames: int) -> None:
    """Everything but the drawing, so that no work piles up for the next timed frame."""
    for _ in range(frames):
        scene.session.advance(_FRAME_SECONDS)
        scene.draw(_FRAME_SECONDS, scene.session.blend)


def _parts_of(loop: Loop, scene: Scene) -> list[Part]:
    return [
        Part("Devices", loop.app.devices, "poll"),
        *map(part_for, systems_of(Phase)),
        *map(part_for, scene.stage.systems),
        Part("Overlay", loop.overlay, "draw"),
    ]


def _watch_drawing(loop: Loop) -> Stopwatch:
    """Panda3D culls and draws in this one task. All the rest of a frame is Python's."""
    stopwatch = Stopwatch()
    task = loop.app.window.app.taskMgr.getTasksNamed("igLoop")[0]
    task.set_function(stopwatch.timed("drawing", task.get_function()))
    return stopwatch
