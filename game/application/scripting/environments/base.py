"""What every task shares: an aircraft in real flight, its four controls, and what its instruments show."""

import math
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import closing
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import esper
import gymnasium
import numpy as np
from numpy.typing import NDArray

from components.commands import Axis, Command
from components.motion import Pose, Velocity
from components.space import TICKS_PER_SECOND, Vector, bearing_of, clamp, pitch_of, wrapped
from game.application.scripting.round import Round
from game.application.scripting.start import GivenMods, OptionValue, is_a_path, mode_with_mods, parsed_options
from game.errors import UserError
from game.files.pictures import Pixels
from game.rounds.mod import raise_faults
from game.rounds.setup import LARGEST_SEED, Setup
from systems.aerobatics.system import ManeuverSystem
from systems.real_flight.readings import FLIGHT_NAMES, OBSERVATION_LIMIT, flight_readings
from systems.respawn import is_respawning

STEPS_PER_SECOND = 10
_PICTURE_SIZE = (640, 360)
_TICKS_PER_STEP = TICKS_PER_SECOND // STEPS_PER_SECOND

type Numbers = NDArray[np.float32]
type Info = dict[str, Any]


class Aircraft(NamedTuple):
    """The learner's aircraft at one moment."""

    entity: int
    position: Vector
    #: Over the ground.
    velocity: Vector

    def turn_to(self, direction: Vector) -> float:
        """Degrees by which a direction lies to the right of the path over the ground."""
        return wrapped(bearing_of(direction) - bearing_of(self.velocity))

    def climb_to(self, direction: Vector) -> float:
        """Degrees by which a direction lies above the path."""
        return pitch_of(direction) - pitch_of(self.velocity)


class FlightEnv(gymnasium.Env[Numbers, Numbers], ABC):
    """A task gives the options of each round, its own observations, its rewards and its end."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": STEPS_PER_SECOND}  # noqa: RUF012
    action_names: ClassVar[tuple[str, ...]] = ("stick_x", "stick_y", "rudder", "throttle")
    #: A task adds its own to these.
    observation_names: ClassVar[tuple[str, ...]] = FLIGHT_NAMES
    mode_name: ClassVar[str] = "island"
    #: The options that make the task what it is, and so cannot be changed.
    fixed_options: ClassVar[Mapping[str, OptionValue]] = {"flight": "real"}
    usual_options: ClassVar[Mapping[str, OptionValue]] = {"assist": True}

    def __init__(
        self,
        render_mode: str | None = None,
        replays: str | os.PathLike[str] | None = None,
        mods: GivenMods = (),
        **options: OptionValue,
    ) -> None:
        """Each episode is saved in the folder `replays`, if there is one.

        `mods` and the options are as for `wingover.start`. An option replaces what the task would draw.
        """
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise UserError(f"render_mode must be 'rgb_array' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Box(-1.0, 1.0, (len(self.action_names),))
        shape = (len(self.observation_names),)
        self.observation_space = gymnasium.spaces.Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, shape)
        # Files are read anew for each episode, by when the program may be in another folder.
        self._replays = None if replays is None else _absolute(replays)
        self._options = {key: _pinned(key, value) for key, value in options.items()}
        # The mods are loaded once, and a copy of the environment shares them.
        self._mode = cache(lambda: mode_with_mods(self.mode_name, mods))
        self._maneuvers = self.maneuvers()
        self._round: Round | None = None
        self._is_over = False
        # A mistake shows now, and not at `reset`.
        self._chosen_options(self.draw_options(np.random.default_rng(0)), None)

    @abstractmethod
    def draw_options(self, chance: np.random.Generator) -> dict[str, OptionValue]:
        """The options of one episode."""

    @abstractmethod
    def observe(self, aircraft: Aircraft) -> tuple[float, ...]:
        """The task's own observations."""

    @abstractmethod
    def earned(self, aircraft: Aircraft) -> float:
        """What this moment is worth. A step's reward is how much that has grown, or -1 for a loss."""

    @abstractmethod
    def outcome(self, aircraft: Aircraft) -> str:
        """`won` or `lost` once the task is decided, and "" until then. A crash loses every task."""

    def describe(self, aircraft: Aircraft) -> Info:
        """The task's own part of `info`."""
        return {}

    def maneuvers(self) -> tuple[ManeuverSystem, ...]:
        """Those that the round's other pilots need."""
        return ()

    def help_pilot(self, aircraft: Aircraft) -> list[Command]:
        """What the task does for the learner in the next step."""
        return []

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Numbers, Info]:
        """`options` are as those of `make`, for this episode only."""
        super().reset(seed=seed)
        world = int(self.np_random.integers(LARGEST_SEED, endpoint=True))
        chosen = self._chosen_options(self.draw_options(self.np_random), options)
        self.close()
        self._round = Round(self._mode(), Setup(world, chosen, self._maneuvers), traced=False)
        self._is_over = False
        raise_faults(self._round.session.mode.mods)
        with self._round as session:
            aircraft = _aircraft(session.pilots[0])
            self._earned = self.earned(aircraft)
            return self._observation(aircraft), self._info(aircraft, "")

    def step(self, action: Numbers) -> tuple[Numbers, float, bool, bool, Info]:
        round_ = self._episode()
        if self._is_over:
            raise gymnasium.error.ResetNeeded("the episode has ended; call reset()")
        commands = self._commands(action)
        with round_ as session:
            entity = session.pilots[0]
            round_.advance([*commands, *self.help_pilot(_aircraft(entity))], _TICKS_PER_STEP)
            raise_faults(session.mode.mods)
            aircraft = _aircraft(entity)
            outcome = self.outcome(aircraft) or ("lost" if is_respawning(entity) else "")
            earned = self.earned(aircraft)
            reward = -1.0 if outcome == "lost" else earned - self._earned
            self._earned = earned
            self._is_over = bool(outcome)
            return self._observation(aircraft), reward, self._is_over, False, self._info(aircraft, outcome)

    def render(self) -> Pixels | None:
        return self._episode().screenshot(_PICTURE_SIZE) if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the episode so far as a replay. One that has ended can be saved until the next `reset`."""
        self._episode().save_replay(path)

    def close(self) -> None:
        round_ = self._round
        self._round = None
        if round_:
            with closing(round_):
                if self._replays is not None and round_.session.clock.ticks:
                    round_.save_replay(Path(self._replays, self._replay_name(round_)))

    def _replay_name(self, round_: Round) -> str:
        """Names sort by time, and those of workers that share a folder differ."""
        task = type(self).__name__.removesuffix("Env").lower()
        return f"{task}-{datetime.now():%Y%m%d-%H%M%S-%f}-{round_.setup.seed}.wgr"

    def _episode(self) -> Round:
        if self._round is None:
            raise gymnasium.error.ResetNeeded("there is no episode yet; call reset()")
        return self._round

    def _chosen_options(self, drawn: Mapping[str, OptionValue], given: Info | None) -> Info:
        asked = {**self._options, **(given or {})}
        wanted = {key.lower(): value for key, value in asked.items() if value is not None}
        if "seed" in wanted:
            raise UserError("the seed is no option: give it as reset(seed=1)")
        for key, fixed in self.fixed_options.items():
            if wanted.get(key, fixed) != fixed:
                raise UserError(f"{key} cannot be changed in this task")
        return parsed_options(self._mode(), {**self.usual_options, **drawn, **self.fixed_options, **wanted})

    def _commands(self, action: Numbers) -> list[Command]:
        values = np.asarray(action)
        is_shaped = values.shape == (len(self.action_names),) and values.dtype.kind in "fiu"
        if not is_shaped or any(map(math.isnan, values.tolist())):
            raise UserError(
                f"an action is a number for each of {', '.join(self.action_names)}, not {action!r}"
            )
        right, forward, rudder, throttle = (clamp(float(value), -1.0, 1.0) for value in values[:4].tolist())
        return [
            Axis("stick_x", right),
            Axis("stick_y", forward),
            Axis("rudder", rudder),
            Axis("throttle", (throttle + 1) / 2),
        ]

    def _observation(self, aircraft: Aircraft) -> Numbers:
        values = (*flight_readings(aircraft.entity), *self.observe(aircraft))
        return np.array([clamp(value, -OBSERVATION_LIMIT, OBSERVATION_LIMIT) for value in values], np.float32)

    def _info(self, aircraft: Aircraft, outcome: str) -> Info:
        return {"is_success": outcome == "won", **self.describe(aircraft)}


def _pinned(key: str, value: OptionValue) -> OptionValue:
    """A terrain that is not in the working folder may still be in the user's."""
    is_here = key.lower() == "terrain" and Path(str(value)).exists()
    return _absolute(str(value)) if is_here or is_a_path(value) else value


def _absolute(path: str | os.PathLike[str]) -> Path:
    return Path(path).expanduser().absolute()


def _aircraft(entity: int) -> Aircraft:
    position = esper.component_for_entity(entity, Pose).position
    return Aircraft(entity, position, esper.component_for_entity(entity, Velocity).linear)
