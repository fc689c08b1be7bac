"""A replay being watched: a mode's world, moved by the footage in place of the mode's systems."""

from collections.abc import Iterator
from dataclasses import replace

import esper

from components.camera import Camera, Smoke
from components.challenge import Score
from components.gunnery import Sortie
from components.maneuver import Wingman
from components.mission import Unit
from components.motion import LastPose
from components.replay import ORBIT, PLAYER, SAMPLE_TICKS, Cast, Ghost, Orbit, Transport
from components.space import TICK, clamp
from components.touch import DragStick
from components.tuning.island import IslandTuning
from game.files.content.missions import heli_tuning
from game.files.tuning import load_tuning
from game.modes import MODES
from game.modes.controls import PAUSE
from game.modes.mode import Control, Setup
from game.replays.replay import Replay
from game.session import LONGEST_FRAME, Session
from systems.cameras.switch import CameraSwitch
from systems.flight.instruments import Instruments
from systems.flight.smoke import SmokeTrails
from systems.input.buttons import ButtonGlow, TouchButtons
from systems.input.drag import Dragging
from systems.input.intake import ActionIntake
from systems.input.pause import PauseRequest
from systems.phases import Phase, systems_of
from systems.queries import any_of, player_entity, the
from systems.replay import playback, viewer

_CONTROLS = (
    Control("play", "Play, pause", ("key:space", "key:enter", "pad:face_a", "stick:trigger")),
    Control("rewind", "Back", ("key:arrow_left", "pad:dpad_left", "pad:left_x-", "stick:hat_left")),
    Control("forward", "Forward", ("key:arrow_right", "pad:dpad_right", "pad:left_x+", "stick:hat_right")),
    Control("faster", "Faster", ("key:arrow_up", "pad:dpad_up", "stick:hat_up")),
    Control("slower", "Slower", ("key:arrow_down", "pad:dpad_down", "stick:hat_down")),
    Control("beginning", "To the beginning", ("key:backspace", "pad:back", "stick:joystick5")),
    Control("view", "Change view", ("key:c", "pad:face_y", "stick:joystick2")),
    Control("look_x-", "Orbit left", ("key:a", "pad:right_x-", "stick:roll-")),
    Control("look_x+", "Orbit right", ("key:d", "pad:right_x+", "stick:roll+")),
    Control("look_y+", "Orbit up", ("key:w", "pad:right_y+", "stick:pitch-")),
    Control("look_y-", "Orbit down", ("key:s", "pad:right_y-", "stick:pitch+")),
    Control("nearer", "Nearer", ("key:e", "mouse:up", "pad:right_trigger+")),
    Control("further", "Further", ("key:q", "mouse:down", "pad:left_trigger+")),
    Control("follow", "Orbit the next machine", ("key:tab", "pad:face_x", "stick:joystick3")),
    PAUSE._replace(label="Menu"),
)
_TOUCH_HELP = (
    ("Drag the line", "Scrub"),
    ("Drag the picture", "Orbit"),
    ("Tap the picture", "Play, pause"),
    ("Next", "Next machine"),
)


class Playback(Session):
    def __init__(self, replay: Replay, setup: Setup) -> None:
        self.replay = replay
        super().__init__(MODES[replay.label.header.mode], setup)
        self.mode = replace(
            self.mode,
            controls=_CONTROLS,
            touch_help=_TOUCH_HELP,
            mouse_help=("Drag", "Orbit, or scrub the line"),
            mouse_look=False,
            flies_maneuvers=False,
            rebindable=False,
            variant="replay",
        )
        footage, camera, nearest = replay.footage, the(Camera), self.mode.nearest_orbit
        self.transport = Transport(footage.ticks - footage.ticks % SAMPLE_TICKS)
        camera.views = (*camera.views, ORBIT)
        esper.create_entity(
            footage, self.transport, Cast(), Orbit(2 * nearest, nearest, self.mode.orbit_swing)
        )
        if any_of(DragStick) is None:
            esper.create_entity(DragStick())
        if score := any_of(Score):
            score.total = 10**9  # Never decided, so that watching earns nothing.
        playback.restore_gates()
        self._viewer = [viewer.TransportControl(), viewer.ViewChoice(), viewer.TransportLayout()]
        self._intake = [
            ActionIntake(),
            TouchButtons(),
            viewer.Scrubbing(),
            Dragging(load_tuning(IslandTuning, "island").drag, "play"),
            ButtonGlow(),
            PauseRequest(),
        ]
        self._orbit = viewer.OrbitCamera()
        self._systems = [
            playback.Casting(self._costume, self._standing_cast()),
            playback.TrackPlayback(),
            playback.NotePlayback(),
            playback.EffectPlayback(),
            playback.ShellPlayback(),
            Instruments(),
            CameraSwitch(),
            *systems_of(Phase.CAMERA),
            *([playback.SmokeRecall(), SmokeTrails()] if any_of(Smoke) else []),
        ]

    def advance(self, frame_seconds: float) -> int:
        self.activate()
        transport, seconds = self.transport, min(frame_seconds, LONGEST_FRAME)
        self._work_controls(seconds)
        if transport.seek is not None:
            self._show(int(clamp(transport.seek, 0, transport.length)), jumped=True)
            transport.seek, self._unspent = None, TICK * (not self._runs)
        first = self.clock.ticks
        if self._runs:
            self._unspent += seconds * transport.speed
            while self._unspent >= TICK and self.clock.ticks < transport.length:
                self._unspent -= TICK
                self._show(self.clock.ticks + 1)
            if self._unspent >= TICK:
                transport.playing, self._unspent = False, TICK
        self._orbit.process()
        return self.clock.ticks - first

    @property
    def pace(self) -> float:
        return self.transport.speed * self._runs

    @property
    def _runs(self) -> bool:
        return self.transport.playing and self.transport.finger is None

    def _work_controls(self, seconds: float) -> None:
        for system in self._intake:
            system.process()
        for system in self._viewer:
            system.process(seconds)

    def _show(self, tick: int, jumped: bool = False) -> None:
        self.clock.ticks = tick
        the(Camera).placed &= not jumped
        for system in self._systems:
            system.process()

    def _standing_cast(self) -> dict[int, int]:
        """The player and the wingmen keep the entities that the mode has made. All else that moves goes."""
        tracks = self.replay.footage.tracks
        wingmen = (actor for actor, track in tracks.items() if track.kind == "wingman")
        standing = dict(
            zip(wingmen, sorted(entity for entity, _ in esper.get_component(Wingman)), strict=False)
        )
        standing[PLAYER] = player_entity()
        for entity, _ in esper.get_component(LastPose):
            if entity not in standing.values():
                esper.delete_entity(entity, immediate=True)
        return standing

    def _costume(self, kind: str) -> Iterator[object]:
        role, _, name = kind.partition(" ")
        if role == "jet":
            yield Sortie(0)
        elif role == "ghost":
            yield Ghost(self.replay.footage.tracks[PLAYER], 0, 0)
        elif tuning := heli_tuning().units.get(name):
            yield Unit(name, tuning, 0, None, target=role == "target")
