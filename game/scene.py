"""A round on the screen: its session, and the stage that shows it."""

import importlib
from collections.abc import Iterator
from typing import Protocol, cast

from components.actions import InvertPitch, Resize
from components.camera import Camera
from components.replay import Transport
from components.space import TICK
from components.view import Frame
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.files.player.settings import Settings
from game.modes.mode import Mode, Setup
from game.session import LONGEST_FRAME, Session
from game.staging.stage import Stage
from game.staging.viewer import show_viewer
from game.widgets.hud.buttons import KeyNames
from systems.queries import any_of, the

_REDUCED_SHAKE = 0.15
#: A backdrop's middle lies this many screen heights to the right, clear of its menu.
_BACKDROP_SHIFT = 0.43


class View(Protocol):
    """What a mode's `view` module provides."""

    def prepare(self, setup: Setup) -> Iterator[float]:
        """Do the slow work that needs no window, yielding the share done. It runs on a thread."""

    def show_world(self, stage: Stage, setup: Setup) -> None: ...

    def show_hud(self, stage: Stage, setup: Setup) -> None: ...


def view_of(mode: Mode) -> View:
    return cast(View, importlib.import_module(f"game.modes.{mode.name}.view"))


class Scene:
    def __init__(
        self,
        session: Session,
        window: Window,
        mixer: Mixer,
        settings: Settings,
        key_for: KeyNames | None = None,
    ) -> None:
        """Without `key_for` there is no HUD and no sound: the scene is a backdrop."""
        self.session, self.window, self.settings, self.has_hud = (
            session,
            window,
            settings,
            key_for is not None,
        )
        self.stage = Stage(window, mixer, settings, key_for or (lambda action: ""))
        self._dress()

    def fit_screen(self) -> None:
        """Tell the round of the screen's shape and the settings that it needs to know."""
        self.session.send(
            [Resize(self.window.aspect, self.settings.ui_size), InvertPitch(self.settings.invert_pitch)]
        )

    def draw(self, frame_seconds: float, blend: float) -> None:
        """`frame_seconds` is 0 while paused."""
        session, settings = self.session, self.settings
        session.activate()
        if not the(Camera).placed:
            return  # A new world, before its first tick: the last picture stays.
        if session.world != self._dressed:
            self.redress()
        frame = Frame(
            blend=blend,
            seconds=session.clock.seconds + (blend - 1) * TICK,
            step=min(frame_seconds, LONGEST_FRAME),
            aspect=self.window.aspect,
            field_of_view=settings.field_of_view,
            shake=_REDUCED_SHAKE if settings.reduced_shake else 1,
            shift=0 if self.has_hud else min(_BACKDROP_SHIFT * settings.ui_size / self.window.aspect, 0.33),
        )
        self.stage.draw(frame)

    def redress(self) -> None:
        """Set the stage afresh, as at another quality, and leave the round as it is."""
        self.stage.close()
        self.stage = Stage(self.window, self.stage.mixer, self.settings, self.stage.key_for)
        self._dress()

    def close(self) -> None:
        self.stage.close()
        self.session.close()

    def _dress(self) -> None:
        self.session.activate()
        view, self._dressed = view_of(self.session.mode), self.session.world
        view.show_world(self.stage, self.session.setup)
        if self.has_hud:
            (show_viewer if any_of(Transport) else view.show_hud)(self.stage, self.session.setup)
        self.fit_screen()
