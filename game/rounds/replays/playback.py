"""A replay being watched: a mode's world, moved by the footage in place of the mode's rules."""

from collections.abc import Sequence
from dataclasses import replace

import esper

from components.cameras import Camera
from components.pilots import Actor, Pilot
from components.replays import ORBIT, SAMPLE_TICKS, Orbit, Replayed, Track, Transport
from components.scoring import Score
from components.seats import DragStick
from components.space import TICK, clamp
from components.tuning.common import DragTuning
from game.rounds.controls import PAUSE, Control
from game.rounds.feature import Feature
from game.rounds.mode import MODES, Mode
from game.rounds.replays.replay import Replay
from game.rounds.session import LONGEST_FRAME, Session
from game.rounds.setup import Setup
from systems.commands import CommandIntake, RoundRequests
from systems.events import EventExpiry
from systems.phases import Phase, systems_of
from systems.pilots import equip
from systems.replays import playback, viewer
from systems.resources import add_resource
from systems.seats.buttons import ButtonGlow, TouchButtons
from systems.seats.drag import Dragging
from systems.seats.instruments import Instruments
from systems.seats.intake import SeatIntake

_VIEWER = Feature(
    "viewer",
    controls=(
        Control("play", "Play, pause", ("key:space", "key:enter", "pad:face_a", "stick:trigger")),
        Control("rewind", "Back", ("key:arrow_left", "pad:dpad_left", "pad:left_x-", "stick:hat_left")),
        Control(
            "forward", "Forward", ("key:arrow_right", "pad:dpad_right", "pad:left_x+", "stick:hat_right")
        ),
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
    ),
    touch_help=(
        ("Drag the line", "Scrub"),
        ("Drag the picture", "Orbit"),
        ("Tap the picture", "Play, pause"),
        ("Next", "Another machine, if any"),
    ),
    mouse_help=("Drag", "Orbit, or scrub the line"),
    variant="replay",
)
_DRAG = DragTuning(reach=0.16, tap_distance=0.02, tap_seconds=0.4)


class Playback(Session):
    def __init__(self, replay: Replay, setup: Setup, mode: Mode | None = None, tick: int = 0) -> None:
        self.replay = replay
        super().__init__(mode or MODES[replay.info.header.mode], setup)
        self.transport = Transport(replay.footage.ticks - replay.footage.ticks % SAMPLE_TICKS, seek=tick)
        add_resource(replay.footage)
        self._equip_viewer(self.pilots[self.first_seat])
        self._intake = [
            EventExpiry(),
            CommandIntake(),
            SeatIntake(),
            TouchButtons(),
            viewer.Scrubbing(),
            Dragging(_DRAG, "play"),
            ButtonGlow(),
            RoundRequests(),
        ]
        self._viewer = [viewer.TransportControl(), viewer.ViewChoice(), viewer.TransportLayout()]
        self._orbit = viewer.OrbitCamera()
        self._systems = [
            playback.ActorSpawning(self._match_actors(), self._components_for),
            playback.TrackPlayback(),
            playback.ChannelPlayback(self.mode.channels),
            playback.EffectPlayback(),
            *(system for feature in self.mode.active for system in feature.playback()),
            Instruments(),
            *systems_of([Phase.CAMERA]),
        ]

    @property
    def controlled_as(self) -> Mode:
        return self._controls

    def advance(self, frame_seconds: float) -> int:
        self.activate()
        transport = self.transport
        seconds = min(frame_seconds, LONGEST_FRAME)
        self._work_controls(seconds)
        if transport.seek is not None:
            self._camera.placed = False
            self._show(int(clamp(transport.seek, 0, transport.length)))
            transport.seek = None
            self._unspent = 0 if self._runs else TICK
        first = self.clock.ticks
        if self._runs:
            self._unspent += seconds * transport.speed
            while self._unspent >= TICK and self.clock.ticks < transport.length:
                self._unspent -= TICK
                self._show(self.clock.ticks + 1)
            if self._unspent >= TICK:
                transport.playing = False
                self._unspent = TICK
        self._orbit.process()
        return self.clock.ticks - first

    def recover_from(self, error: Exception) -> None:
        """No mod's rule runs here, and so none can be the cause."""
        raise error

    @property
    def pace(self) -> float:
        return self.transport.speed if self._runs else 0

    @property
    def _runs(self) -> bool:
        return self.transport.playing and self.transport.finger is None

    def _equip_viewer(self, entity: int) -> None:
        self._controls = replace(self.mode, resolved=(_VIEWER,), rebindable=False)
        self._camera = esper.component_for_entity(entity, Camera)
        self._camera.views = (*self._camera.views, ORBIT)
        nearest = self.mode.nearest_orbit
        equip(
            entity,
            self.transport,
            Orbit(2 * nearest, nearest, self.mode.orbit_swing, self.first_seat),
            DragStick(),
        )
        if self.replay.info.header.mods and not esper.has_component(entity, Score):
            equip(entity, Score("", 0))  # A mod that is not here may have kept one.
        for _, score in esper.get_component(Score):
            score.total = 10**9  # Never decided, so that watching earns nothing.

    def _work_controls(self, seconds: float) -> None:
        for system in self._intake:
            system.process()
        for system in self._viewer:
            system.process(seconds)
        self.follow_requests()

    def _show(self, tick: int) -> None:
        self.clock.ticks = tick
        for system in self._systems:
            system.process()

    def _match_actors(self) -> list[int]:
        """Gives a track to each lasting actor that the mode has made. Returns the actors that come and go."""
        tracks = dict(self.replay.footage.tracks)
        for number, entity in enumerate(self.pilots):
            esper.add_component(entity, Replayed(number, tracks.pop(number)))
        for entity, actor in sorted(esper.get_component(Actor)):
            if esper.has_component(entity, Pilot):
                continue
            role = self.mode.roles.get(actor.role)
            match = next((number for number, track in tracks.items() if track.role == actor.role), None)
            if match is None or (role and role.components):
                esper.delete_entity(entity, immediate=True)
            else:
                esper.add_component(entity, Replayed(match, tracks.pop(match)))
        return list(tracks)

    def _components_for(self, track: Track) -> Sequence[object]:
        role = self.mode.roles.get(track.role)
        return role.components(track.sort) if role and role.components else ()
