"""Arcade flight with energy: dives gain speed, climbs lose it, and a boost adds some."""

import esper

from components.arcade_flight import ArcadeHandling, Boost
from components.commands import Commands
from components.motion import Pose, Spawn
from components.space import FORWARD, TICK
from components.tuning.arcade_flight import EnergyTuning
from systems.respawn import has_spawned


class Boosting(esper.Processor):
    def __init__(self, tuning: EnergyTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for _, (boost, commands) in esper.get_components(Boost, Commands):
            if boost.charge == 1 and "boost" in commands.pressed:
                boost.is_burning = True
            if boost.is_burning:
                boost.charge = max(boost.charge - TICK / self.tuning.boost_seconds, 0)
                boost.is_burning = boost.charge > 0
            else:
                boost.charge = min(boost.charge + TICK / self.tuning.charging_seconds, 1)


class SpeedTrading(esper.Processor):
    def __init__(self, tuning: EnergyTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        tuning = self.tuning
        for _, (boost, handling, pose, spawn) in esper.get_components(Boost, ArcadeHandling, Pose, Spawn):
            gain = (spawn.speed - handling.speed) / tuning.settling_seconds
            gain -= tuning.gravity * pose.orientation.xform(FORWARD).y
            gain += tuning.boost * boost.is_burning
            handling.speed = max(handling.speed + gain * TICK, tuning.slowest * spawn.speed)


class SpeedReset(esper.Processor):
    def process(self) -> None:
        for entity, (_, handling, spawn) in esper.get_components(Boost, ArcadeHandling, Spawn):
            if has_spawned(entity):
                handling.speed = spawn.speed
