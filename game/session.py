"""One round of one mode: an esper world, stepped in fixed ticks."""

import itertools
from collections.abc import Callable, Iterable
from types import TracebackType
from typing import Any, Self

import esper

from components.actions import Action, Actions, Outbox, Touch
from components.effects import Effects
from components.hud import Hud, Restart
from components.maneuver import Faults
from components.motion import Clock
from components.replay import Clip, Tape
from components.space import TICK
from components.touch import Screen
from game.files.script import Script
from game.modes.mode import Mode, Setup
from systems.combat.effects import EffectExpiry
from systems.flight.instruments import Instruments
from systems.flight.integration import Timekeeping
from systems.input.buttons import ButtonGlow
from systems.input.intake import ActionIntake
from systems.input.pause import PauseRequest
from systems.phases import Phase, add_systems
from systems.queries import any_of, player_place, the
from systems.replay.recording import Recording

#: A longer frame counts as this many seconds, so that a stall pauses the game and does not skip it.
LONGEST_FRAME = 0.25

_FINGERS = 10
_world_numbers = itertools.count()


class Session:
    def __init__(self, mode: Mode, setup: Setup, script: Script | None = None) -> None:
        self.mode, self.setup, self.script = mode.suited_to(setup.options), setup, script or {}
        self.clock, self._actions, self.faults, self._screen = Clock(), Actions(), Faults(), Screen()
        self.tape = Tape()
        self._recording: Recording | None = None
        self._unspent = 0.0
        self.has_player = False
        self._build()

    def _build(self) -> None:
        self.world = f"{self.mode.name} {next(_world_numbers)}"
        esper.switch_world(self.world)
        shared = esper.create_entity(
            self.clock, self._actions, self.faults, self._screen, self.tape, Outbox()
        )
        add_systems({Phase.INPUT: [ActionIntake()]})
        if self.setup.watched:
            esper.add_component(shared, Effects())
            add_systems({Phase.INPUT: [EffectExpiry()], Phase.HUD_STATE: [ButtonGlow()]})
        self.mode.build(self.setup)
        add_systems({Phase.HUD_STATE: [PauseRequest(), Timekeeping()]})
        Instruments().process()

    def record(self, keep: Callable[[Clip], None]) -> None:
        """Hand the round to `keep`, a few seconds at a time. It must be watched, and not yet begun."""
        self.activate()
        self._recording = Recording(keep)
        add_systems({Phase.RECORDING: [self._recording]})
        self._recording.sample()

    def finish_clip(self) -> None:
        if self._recording:
            self.activate()
            self._recording.finish_clip()

    def activate(self) -> None:
        """Make this the world that esper's functions act on."""
        if esper.current_world != self.world:
            esper.switch_world(self.world)

    def send(self, actions: Iterable[Action]) -> None:
        """Queue actions for the next tick, however many frames away it is."""
        self._actions.incoming.extend(actions)

    def lift_fingers(self) -> None:
        """For when a menu takes over, and the round will not hear of fingers that lift."""
        self.send(Touch(finger, "cancel", 0, 0) for finger in range(_FINGERS))

    def tick(self) -> None:
        self.step()
        self.follow_restart()

    def step(self) -> None:
        self.activate()
        self.send(self.script.get(self.clock.ticks, ()))
        esper.process()

    def follow_restart(self) -> None:
        """A mode with no restart of its own needs a new world. With a player there, the game makes one."""
        if "restart" not in self._actions.pressed or any_of(Restart) is not None:
            return
        if self.has_player:
            the(Outbox).request = "restart"
            return
        self.finish_clip()
        self.close()
        self._build()
        if self._recording:
            self._recording.carry_on()
            add_systems({Phase.RECORDING: [self._recording]})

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

    def trace(self) -> dict[str, Any]:
        self.activate()
        hud = the(Hud)
        x, y, z = player_place()
        return {
            "t": self.clock.seconds,
            "x": x,
            "y": y,
            "z": z,
            **hud.attitude._asdict(),
            "speed": hud.speed,
            "ground": hud.ground,
            "message": hud.message,
            **self.mode.trace(),
        }

    def close(self) -> None:
        if esper.current_world == self.world:
            esper.switch_world("default")  # esper cannot delete the world in use.
        esper.delete_world(self.world)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()
