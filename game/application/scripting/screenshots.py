"""Pictures of rounds, drawn off the screen. All the games of a process share one renderer."""

import builtins
import os
from functools import cache
from typing import Any

from components.seats import Screen
from components.space import TICK
from game.application.scene import Scene
from game.application.stills import still_scene
from game.errors import UserError, whole_number
from game.files.pictures import Pixels
from game.files.settings import Settings
from game.rendering.engine.offscreen import OffscreenWindow
from game.rounds.session import Session
from systems.phases import Phase, systems_of

_SIDES = (64, 8192)
#: For this many ticks a stage is kept for the next picture. Later, its land would be too coarse.
_FRESH_TICKS = 30


class _Renderer:
    def __init__(self) -> None:
        if hasattr(builtins, "base"):
            raise UserError("no screenshot can be taken in a process that has opened Ursina or Panda3D")
        self.window = OffscreenWindow()
        self._process = os.getpid()
        self._scene: Scene | None = None
        self._drawn_tick = 0

    def draw(self, session: Session, size: tuple[int, int], blend: float) -> Pixels:
        if os.getpid() != self._process and not self.window.survives_fork:
            raise UserError(
                "this process was forked after a screenshot, and its graphics driver cannot draw here; "
                'start it with the method "spawn"'
            )
        session.activate()
        ticks = session.clock.ticks - self._drawn_tick
        scene = self._scene
        if not (scene and scene.session is session and ticks <= _FRESH_TICKS and self.window.size == size):
            scene = self._set_scene(session, size)
            ticks = 1
        self._drawn_tick = session.clock.ticks
        scene.draw(ticks * TICK, blend)
        return self.window.pixels()

    def _set_scene(self, session: Session, size: tuple[int, int]) -> Scene:
        if self._scene:
            self._scene.stage.close()
            self._scene = None
        self.window.resize(size)
        self._scene = still_scene(session, self.window, Settings(quality="medium"))
        # The round would hear of the screen's shape only in its next tick.
        session.seated(Screen).aspect = self.window.aspect
        for system in systems_of((Phase.LAYOUT,)):
            system.process()
        return self._scene


_renderer = cache(_Renderer)


def screenshot(session: Session, size: tuple[int, int], blend: float = 1) -> Pixels:
    return _renderer().draw(session, size, blend)


def checked_size(size: Any) -> tuple[int, int]:
    try:
        width, height = size
    except (TypeError, ValueError):
        raise UserError(f"size takes a width and a height, such as (640, 360), not {size!r}") from None
    return _checked_side(width), _checked_side(height)


def _checked_side(pixels: Any) -> int:
    return whole_number(str(pixels), "each side of size", *_SIDES)
