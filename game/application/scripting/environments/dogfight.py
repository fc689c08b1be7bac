"""`Wingover/Dogfight-v0`: a duel against one of the game's pilots."""

import math
from collections.abc import Mapping
from typing import ClassVar

import esper
import numpy as np

from components.combat import Health
from components.commands import Command, Hold
from components.dogfight import FIGHTERS, Record
from components.scoring import Score
from game.application.scripting.environments.base import Aircraft, FlightEnv, Info, Numbers
from game.application.scripting.start import OptionValue
from game.features.aerobatics.library import Library
from systems.aerobatics.system import ManeuverSystem
from systems.dogfight.fight import ACTION_NAMES, Fight
from systems.dogfight.observation import COMBAT_NAMES
from systems.real_flight.readings import FLIGHT_NAMES

_WIN = 5
_PER_HIT = 0.1
#: What a whole aircraft is worth, and the nose on the target in place of the tail.
_FOR_HEALTH = 1
_FOR_POINTING = 0.5


class DogfightEnv(FlightEnv):
    """Shoot the enemy down. A mod's pilot gets the same observations, and takes the same actions."""

    action_names = ACTION_NAMES
    observation_names = (*FLIGHT_NAMES, *COMBAT_NAMES)
    mode_name = "dogfight"
    fixed_options: ClassVar[Mapping[str, OptionValue]] = {
        "round": "duel",
        "steering": "stick",
        "pilot": "player",
    }
    usual_options: ClassVar[Mapping[str, OptionValue]] = {}

    def draw_options(self, chance: np.random.Generator) -> dict[str, OptionValue]:
        return {"aircraft": FIGHTERS[chance.integers(len(FIGHTERS))]}

    def maneuvers(self) -> tuple[ManeuverSystem, ...]:
        return Library().maneuvers

    def observe(self, aircraft: Aircraft) -> tuple[float, ...]:
        return tuple(Fight(aircraft.entity).observation[len(FLIGHT_NAMES) :])

    def earned(self, aircraft: Aircraft) -> float:
        fight = Fight(aircraft.entity)
        pointing = math.cos(math.radians(fight.target.off_nose)) / 2 if fight.target else 0
        hits = esper.component_for_entity(aircraft.entity, Record).hits
        won = self.outcome(aircraft) == "won"
        return _PER_HIT * hits + _FOR_HEALTH * fight.health + _FOR_POINTING * pointing + _WIN * won

    def outcome(self, aircraft: Aircraft) -> str:
        return esper.component_for_entity(aircraft.entity, Score).outcome or ""

    def describe(self, aircraft: Aircraft) -> Info:
        record = esper.component_for_entity(aircraft.entity, Record)
        health = esper.try_component(aircraft.entity, Health)
        return {"hits": record.hits, "kills": record.kills, "health": health.points if health else 0.0}

    def _commands(self, action: Numbers) -> list[Command]:
        return [*super()._commands(action), Hold("fire", bool(np.asarray(action)[-1] > 0))]
