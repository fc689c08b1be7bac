"""A mission under way: its ground, its units and its objectives."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any

import esper

from components.chance import Chance
from components.combat import Health
from components.missions import Mission, MissionState, Unit
from components.motion import Clock, Pose
from components.obstacles import Obstacles
from components.scoring import Score
from components.terrain import HeightField
from game.files.options import Option
from game.modes.heli.craft import box_hull
from game.modes.heli.missions import FREE_FLIGHT, MISSIONS, find_mission, heli_tuning
from game.modes.heli.plan import profile_of
from game.modes.heli.records import RECORDS
from game.rounds.feature import Feature, Identity, Role
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.missions.arrivals import Arrivals
from systems.missions.ground_crew import GroundCrew
from systems.missions.messages import MissionMessages
from systems.missions.movement import AirMovement, SurfaceMovement
from systems.missions.objectives import Objectives
from systems.missions.targeting import Targeting
from systems.music import threat
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.resources import add_resource, resource


def mission_of(setup: Setup) -> Mission:
    if setup.intro:
        return FREE_FLIGHT
    mission: Mission = setup.options["mission"] or find_mission(next(iter(MISSIONS.built_in())))
    return mission


def _state_of(mission: Mission) -> MissionState:
    return MissionState(
        waiting=list(mission.units),
        targets=sum(unit.target for unit in mission.units),
        pickups=sum(heli_tuning().units[unit.type].seats > 0 for unit in mission.units),
        convoy=math.ceil(sum(unit.type == "convoy" for unit in mission.units) / 2),  # Half must get through.
        began=resource(Clock).seconds,
    )


def _build(setup: Setup) -> None:
    tuning = heli_tuning()
    mission = mission_of(setup)
    add_resource(mission)
    add_resource(_state_of(mission))
    ground = profile_of(mission, setup.seed)
    add_resource(ground, HeightField)
    add_resource(Obstacles(ground))  # Its trees stand behind the line of play.
    resource(Chance).generators["scatter"] = Random(setup.seed)  # A mission is the same at every try.
    for entity in pilots():
        equip(entity, Score(mission.name, 1))
    hulls = {kind: box_hull(unit.length, unit.height) for kind, unit in tuning.units.items()}
    arrivals = Arrivals(tuning.units, hulls)
    arrivals.process()
    add_systems(Phase.STEERING, Targeting(), SurfaceMovement(), AirMovement())
    add_systems(Phase.RULES, Objectives(), GroundCrew(tuning.rotor), arrivals)
    add_systems(Phase.HUD, MissionMessages())


def _trace(entity: int) -> dict[str, Any]:
    units = [
        {"type": unit.type, "x": pose.position.x, "y": pose.position.y, "target": unit.target}
        for each, (unit, pose) in sorted(esper.get_components(Unit, Pose))
        if unit.tuning.seats or esper.has_component(each, Health)
    ]
    return {"outcome": esper.component_for_entity(entity, Score).outcome, "units": units}


def _identify(kind: str, options: Mapping[str, str]) -> Identity:
    name = kind.replace("_", " ").title()
    unit = heli_tuning().units.get(kind)
    if unit is None:
        return Identity(name, "Ground+Static")
    if unit.flies:
        return Identity(name, "Air+Rotorcraft", unit.friendly)
    if unit.floats:
        return Identity(name, "Sea+Watercraft", unit.friendly)
    return Identity(name, "Ground+Vehicle" if unit.speed else "Ground+Static", unit.friendly)


def _unit_role(target: bool) -> Role:
    def components(kind: str) -> list[Unit]:
        tuning = heli_tuning().units.get(kind)
        return [Unit(kind, tuning, 0, None, target)] if tuning else []

    return Role(_identify, components)


MISSION = Feature(
    "missions",
    kind="ground",
    build=_build,
    options={"mission": Option(None, find=find_mission, loader=MISSIONS)},
    messages={
        "targets_count": "Targets {done}/{wanted}",
        "delivered_count": "Brought home {done}/{wanted}",
        "convoy_count": "Convoy {done}/{wanted}",
        "time_left": "{seconds} s",
        "mission_complete": "Mission complete",
        "convoy_lost": "The convoy is lost",
        "out_of_time": "Out of time",
        "outpost_fallen": "The outpost has fallen",
        "helicopter_down": "Your helicopter is down",
        "truck_through": "A truck got through",
        "out_of_ammunition": "Out of ammunition: return to base",
        "badly_damaged": "Badly damaged: return to base",
        "no_room": "No room: take these home first",
        "delivered": "{count} brought home",
        "servicing": "Repairing and rearming",
        "mark_base": "Base",
        "mark_target": "Target",
        "mark_pick_up": "Pick up",
        "mark_unit": "{type:title}",
    },
    trace=_trace,
    view=f"{__package__}.view:MISSION",
    music=Music("combat", threat(Unit, reach=220, is_enemy=lambda unit: not unit.tuning.friendly)),
    roles={"unit": _unit_role(target=False), "target": _unit_role(target=True)},
    saved=RECORDS,
    title=lambda chosen: chosen["mission"].title if chosen["mission"] else "",
)
