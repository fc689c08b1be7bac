"""One round of one mode: an esper world, stepped in fixed ticks."""

import atexit
import itertools
from collections.abc import Callable, Iterable
from typing import Any, Self

import esper

from components.aerobatics import Faults
from components.cameras import Camera
from components.chance import Chance
from components.commands import Axis, Commands, Hold, Look, Press
from components.events import Events, ModeRequested, PauseRequested, Request, RestartRequested
from components.hud import Hud
from components.motion import Clock, Pose, Spawn, Velocity
from components.network import Remote
from components.objects import Recorded, RecordedTypes
from components.pilots import Pilot, PilotPrograms, Serials, Team
from components.replays import Clip, Recording
from components.seats import Action, Screen, Seat, Touch
from components.space import TICK, Vector, attitude_of
from components.terrain import HeightField
from game.rounds.core import add_core_systems
from game.rounds.mod import blame
from game.rounds.mode import Mode
from game.rounds.script import Script
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems, remove_phases, systems_of
from systems.pilots import add_actor, equip
from systems.replays.recording import Recorder
from systems.resources import add_resource, resource
from systems.respawn import put_at_start

#: A longer frame counts as this many seconds, so that a stall pauses the game and does not skip it.
LONGEST_FRAME = 0.25

_FINGERS = 10
_world_numbers = itertools.count()


@atexit.register
def _close_open_worlds() -> None:
    """A generator in a component cannot be unwound once Python has begun to take its modules apart."""
    for world in esper.list_worlds():
        esper.switch_world(world)
        esper.clear_database()
    esper.switch_world("default")  # One that is unwound later may still delete a world of its own.


class Session:
    def __init__(self, mode: Mode, setup: Setup, *scripts: Script) -> None:
        """The scripts are for the first pilots, one each."""
        self.mode = mode.suited_to(setup.options, setup.intro)
        self.setup = setup
        self.first_seat = setup.first_seat
        self.scripts = list(scripts)
        #: True where a game around the round answers its `requests`. Otherwise it restarts by itself.
        self.has_player = False
        self.requests: list[Request] = []
        # These outlive a world that is built anew.
        self.clock = Clock()
        self.faults = Faults()
        self.recording = Recording(next_actor=len(setup.pilots), first_seat=setup.first_seat)
        self._events = Events()
        self._commands = [Commands() for _ in setup.pilots]
        self._seats = {
            number: (Seat(), Screen()) for number, pilot in enumerate(setup.pilots) if pilot.seated
        }
        self._recorder: Recorder | None = None
        self._unspent = 0.0
        self._build()

    def _build(self) -> None:
        try:
            self._build_world()
        except Exception as error:
            self.close()
            blame(self.mode.ruling_mods, error)
            self._build()

    def _build_world(self) -> None:
        setup = self.setup
        self.world = f"{self.mode.name} {next(_world_numbers)}"
        esper.switch_world(self.world)
        chance = Chance(setup.seed, setup.draw)
        for shared in (self.clock, self.faults, self._events, chance, Serials(self.mode.first_serial)):
            add_resource(shared)
        add_resource(PilotPrograms())
        #: Each pilot's entity.
        self.pilots = [self._add_pilot(number) for number in range(len(setup.pilots))]
        add_core_systems(setup)
        if self.mode.recorded_types:
            add_resource(RecordedTypes(self.mode.recorded_types))
            for entity in self.pilots:
                equip(entity, Recorded())
        for feature in self.mode.active:
            feature.install(setup)
        if not setup.touchable:
            remove_phases((Phase.LAYOUT, Phase.GESTURES))
        for entity in self.pilots:
            put_at_start(entity, is_first=True)
        for system in systems_of((Phase.RESET, Phase.SENSING)):
            system.process()
        self._events.by_type.clear()

    def _add_pilot(self, number: int) -> int:
        team = Team(self.setup.pilots[number].team)
        entity = add_actor("pilot", Spawn(Vector(0), 0, 0), Pilot(number), team, self._commands[number])
        if self.setup.pilots[number].is_remote:
            equip(entity, Remote())
        if number in self._seats:
            equip(entity, *self._seats[number], Hud(), Camera(("eye",), "eye", on_crash="stay"))
        return entity

    def record(self, keep: Callable[[Clip], None]) -> None:
        """Hand the round to `keep`, a few seconds at a time. It must be watched, and not yet begun."""
        self.activate()
        self._recorder = Recorder(self.mode.channels, keep)
        self._attach(self._recorder)
        self._recorder.sample()

    def _attach(self, recorder: Recorder) -> None:
        add_resource(self.recording)
        add_systems(Phase.RECORDING, recorder)

    def finish_clip(self) -> None:
        if self._recorder:
            self.activate()
            self._recorder.finish_clip()

    def activate(self) -> None:
        """Make this the world that esper's functions act on."""
        if esper.current_world != self.world:
            esper.switch_world(self.world)

    def _number_of(self, pilot: int | None) -> int:
        """A call that names no pilot means the first seat, which in a shared round may be any of them."""
        return self.first_seat if pilot is None else pilot

    def component[C](self, kind: type[C], pilot: int | None = None) -> C | None:
        self.activate()
        return esper.try_component(self.pilots[self._number_of(pilot)], kind)

    def seated[C](self, kind: type[C]) -> C:
        """A component that the first seat's pilot is sure to have."""
        self.activate()
        return esper.component_for_entity(self.pilots[self.first_seat], kind)

    def send(self, actions: Iterable[Action], pilot: int | None = None) -> None:
        """Queue a pilot's actions for the next tick. One with no seat takes commands only."""
        pilot = self._number_of(pilot)
        if pilot in self._seats:
            self._seats[pilot][0].incoming.extend(actions)
        else:
            commands = (action for action in actions if isinstance(action, Press | Hold | Axis | Look))
            self._commands[pilot].incoming.extend(commands)

    def lift_fingers(self) -> None:
        """For when a menu takes over, and the round will not hear of fingers that lift."""
        self.send(Touch(finger, "cancel", 0, 0) for finger in range(_FINGERS))

    def tick(self) -> None:
        self.step()
        self.follow_requests()

    def step(self) -> None:
        self.activate()
        for pilot, script in enumerate(self.scripts):
            if actions := script.get(self.clock.ticks):
                self.send(actions, pilot)
        try:
            esper.process()
        except Exception as error:
            self.recover_from(error)
            self.step()

    def recover_from(self, error: Exception) -> None:
        """If a mod may have spoilt the world, the round begins again without it. Else the error is raised."""
        blame(self.mode.ruling_mods, error)
        self._build_anew()

    def follow_requests(self) -> None:
        sent = self._events.by_type
        if self.has_player:
            for kind in (RestartRequested, PauseRequested, ModeRequested):
                self.requests += sent.get(kind, ())
        elif RestartRequested in sent:
            self._build_anew()

    def _build_anew(self) -> None:
        self.finish_clip()
        self.close()
        self._build()
        if self._recorder:
            self._attach(self._recorder)
            self._recorder.carry_on()

    def advance(self, frame_seconds: float) -> int:
        """Run the ticks that have come due in a frame, and say how many."""
        self._unspent += min(frame_seconds, LONGEST_FRAME)
        if self.clock.ticks == 0:  # The first tick places the camera, so there is no frame without it.
            self._unspent = max(self._unspent, TICK)
        due = int(self._unspent / TICK + 1e-6)
        self._unspent -= due * TICK
        for _ in range(due):
            self.tick()
        return due

    @property
    def blend(self) -> float:
        """How far the present moment lies between the last two ticks, from 0 to 1."""
        return max(self._unspent / TICK, 0)

    @property
    def pace(self) -> float:
        """Seconds of the round in each real second."""
        return 1

    @property
    def enters_records(self) -> bool:
        return not (self.mode.changed_by or self.setup.is_automatic or self.setup.is_shared)

    @property
    def controlled_as(self) -> Mode:
        """The mode whose controls work this session."""
        return self.mode

    def trace(self, pilot: int | None = None) -> dict[str, Any]:
        try:
            return self._trace(self._number_of(pilot))
        except Exception as error:
            self.recover_from(error)
            return self.trace(pilot)

    def _trace(self, pilot: int) -> dict[str, Any]:
        self.activate()
        entity = self.pilots[pilot]
        pose = esper.component_for_entity(entity, Pose)
        hud = esper.try_component(entity, Hud) or Hud()
        wording = self.mode.wording
        x, y, z = pose.position
        line = {
            "t": self.clock.seconds,
            "x": x,
            "y": y,
            "z": z,
            **attitude_of(pose.orientation)._asdict(),
            "speed": esper.component_for_entity(entity, Velocity).linear.length(),
            "ground": resource(HeightField).surface_at(x, z),
            "message": wording.text(hud.message),
        }
        for feature in self.mode.active:
            line |= feature.trace(entity)
            if "warning" in feature.hud_fields:
                line["warning"] = wording.warnings(hud.warnings)
            if "objective" in feature.hud_fields:
                line["objective"] = wording.objective(hud.objective)
        return line

    def close(self) -> None:
        if esper.current_world == self.world:
            esper.switch_world("default")  # esper cannot delete the world in use.
        esper.delete_world(self.world)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
