"""The island with `flight=real`: other systems, over the same `Pose` and `Velocity`."""

from dataclasses import asdict
from typing import Any

import esper

from components.aero import (
    FLAP_NOTCHES,
    Airflow,
    Airframe,
    Assist,
    Controls,
    Landing,
    Strip,
    Surfaces,
    TouchLever,
    Wheels,
    Wind,
)
from components.hud import Hud, Player
from components.maneuver import Maneuver
from components.motion import Spawn
from components.space import UP, Vector, heading_vector
from components.terrain import HeightField
from components.tuning.common import CameraTuning
from components.tuning.island import IslandTuning
from game.files.content.aircraft import STALL_MARGIN, aircraft_or_default
from game.modes.mode import Setup
from systems.aero.air import AirSensing, density_at
from systems.aero.assist import Assisting
from systems.aero.cockpit import Levers, Linkages, StickAndPedals
from systems.aero.forces import Forces
from systems.aero.landing import LandingJudge
from systems.aero.moments import Moments
from systems.aero.prompts import TakeOffPrompts
from systems.aero.stall import StallWarning
from systems.aero.touch import CockpitLayout, LeverSliding
from systems.aero.trim import Retrimming, trim_for_start
from systems.aero.wheels import Rolling, resting_pitch, standing_height
from systems.aero.wing import stall_speed
from systems.cameras.island import IslandCameras
from systems.cameras.switch import CameraSwitch
from systems.flight.impact import Impact
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.messages import Messages
from systems.flight.restart import Restarting
from systems.input.buttons import TouchButtons
from systems.input.drag import Dragging
from systems.phases import Phase, add_systems
from systems.queries import any_of, the

#: How far from the strip's end a take-off begins, in metres.
_LINE_UP = 45
#: An approach begins at this many times the stall speed.
_APPROACH_MARGIN = 1.5


def is_real(setup: Setup) -> bool:
    """Behind the menu, whichever aircraft is chosen is flown the arcade way."""
    return setup.options["flight"] == "real" and not setup.intro


def build(setup: Setup, tuning: IslandTuning, chase: CameraTuning, usual: Spawn, racing: bool) -> None:
    options, real = setup.options, tuning.real
    airframe = aircraft_or_default(options["aircraft"])
    start = (
        _aloft(airframe, usual.position, usual.yaw)
        if racing
        else _start(setup, airframe, tuning, usual.position)
    )
    # A wind is named for the compass bearing that it comes from.
    esper.create_entity(Wind(heading_vector(-options["wind_from"]) * -options["wind"]), TouchLever())
    trim_for_start(
        esper.create_entity(Player(), airframe, start, Assist(options["assist"] == "on"), Maneuver(), Hud())
    )
    AirSensing().process()
    add_systems(
        {
            Phase.INPUT: [
                CockpitLayout(),
                LeverSliding(),
                TouchButtons(),
                Dragging(tuning.drag, "camera"),
                StickAndPedals(),
                Levers(real.cockpit),
            ],
            Phase.CONTROL: [
                Assisting(real.assist),
                Linkages(real.cockpit),
                Forces(),
                Moments(),
                Rolling(real.wheels, tuning.flight),
            ],
            Phase.INTEGRATION: [Integration()],
            Phase.RULES: [Impact(tuning.flight), LandingJudge(real.grades)],
            Phase.BOUNDS_AND_RESTART: [
                Restarting(tuning.flight),
                Retrimming(),
            ],
            Phase.HUD_STATE: [
                AirSensing(),
                Instruments(),
                StallWarning(),
                TakeOffPrompts(),
                Messages("Restarting"),
                CameraSwitch(),
            ],
        }
    )
    if setup.watched:
        boom = chase._replace(chase_behind=real.chase_behind, chase_above=real.chase_above)
        add_systems({Phase.CAMERA: [IslandCameras(tuning.follow, boom)]})


def _start(setup: Setup, airframe: Airframe, tuning: IslandTuning, usual: Vector) -> Spawn:
    strip, real, shape = any_of(Strip), tuning.real, airframe.shape
    if strip is None or setup.options["start"] == "air":
        return _aloft(
            airframe, Vector(usual.x, max(the(HeightField).highest, 0) + real.start_above, usual.z), 0
        )
    heading = heading_vector(strip.yaw)
    threshold = strip.centre - heading * strip.half_length
    if setup.options["start"] == "approach":
        place = threshold - heading * real.approach_distance + UP * real.approach_height
        return Spawn(place, strip.yaw, _APPROACH_MARGIN * stall_speed(airframe, density=density_at(place.y)))
    return Spawn(
        threshold + heading * _LINE_UP + UP * standing_height(shape, resting_pitch(shape)), strip.yaw, 0
    )


def _aloft(airframe: Airframe, place: Vector, yaw: float) -> Spawn:
    """At its cruising speed; or faster, where the air is too thin for that."""
    slowest = STALL_MARGIN * stall_speed(airframe, density=density_at(place.y))
    return Spawn(place, yaw, max(airframe.cruise_speed, slowest))


def trace() -> dict[str, Any]:
    if (air := any_of(Airflow)) is None:
        return {}
    controls, landing = the(Controls), the(Landing)
    return {
        "airspeed": air.speed,
        "aoa": air.attack,
        "load": air.load,
        "indicated": air.indicated,
        "slip": air.slip,
        "throttle": controls.throttle,
        "flaps": the(Surfaces).flaps * FLAP_NOTCHES[-1],
        "trim": controls.trim,
        "brakes": controls.braking,
        "assist": the(Assist).on,
        "on_ground": the(Wheels).on_ground,
        "landing": asdict(landing) if landing.grade else None,
    }
