"""Lift, drag, stalls, wheels and graded landings."""

from dataclasses import asdict
from typing import Annotated, Any

import esper

from components.real_flight import (
    FLAP_NOTCHES,
    Airflow,
    Airframe,
    Assist,
    Controls,
    Landing,
    Stress,
    Surfaces,
    TouchLever,
    Wheels,
)
from components.seats import PitchStick
from components.tuning.real_flight import RealFlightTuning
from game.features.real_flight.aircraft import AIRCRAFT, aircraft_or_default, find_aircraft, offered_aircraft
from game.features.real_flight.channels import COCKPIT_CHANNELS
from game.features.real_flight.starts import place_pilots
from game.features.touch import add_dragging
from game.files.options import Option
from game.files.schema import Between
from game.files.tuning import load_tuning
from game.rounds.controls import Control, flying_stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots, seats
from systems.real_flight.aerobatic_assist import AerobaticAssisting
from systems.real_flight.air import AirSensing
from systems.real_flight.assist import Assisting
from systems.real_flight.cockpit import Levers, Linkages, StickAndPedals
from systems.real_flight.dynamics import Aerodynamics
from systems.real_flight.landing import LandingJudge
from systems.real_flight.limits import LimitWarning, Straining
from systems.real_flight.prompts import TakeOffPrompts
from systems.real_flight.stall import StallWarning
from systems.real_flight.touch import CockpitButtons, LeverLayout, LeverSliding
from systems.real_flight.trim import Trimming
from systems.real_flight.wheels import Rolling
from systems.replays.channels import field_channel


def _build(setup: Setup) -> None:
    tuning = load_tuning(RealFlightTuning, "real_flight")
    airframe = aircraft_or_default(setup.options["aircraft"])
    place_pilots(airframe, setup.options["start"], tuning)
    add_systems(Phase.LAYOUT, CockpitButtons())
    add_real_flight(airframe, setup.options["assist"] == "on")


def add_real_flight(airframe: Airframe, assist: bool | None, by_touch: bool = True) -> None:
    """With an `assist` of None, there is none to switch on. Without `by_touch`, fingers are left alone."""
    tuning = load_tuning(RealFlightTuning, "real_flight")
    for entity in pilots():
        equip(entity, airframe, Assist(bool(assist)), PitchStick())
    if by_touch:
        for entity in seats():
            equip(entity, TouchLever())
        add_systems(Phase.LAYOUT, LeverLayout(), LeverSliding())
        add_dragging(tuning.drag, "camera")
    add_systems(Phase.CONTROL, StickAndPedals(), Levers(tuning.cockpit))
    if assist is not None:
        add_systems(Phase.CONTROL, Assisting(tuning.assist), AerobaticAssisting(tuning.aerobatic_assist))
    add_systems(Phase.CONTROL, Linkages(tuning.cockpit), Aerodynamics(), Rolling(tuning.wheels))
    add_systems(Phase.RULES, LandingJudge(tuning.grades), Straining())
    add_systems(Phase.RESET, Trimming())
    add_systems(Phase.SENSING, AirSensing())
    add_systems(Phase.HUD, StallWarning(), LimitWarning(), TakeOffPrompts())


def _trace(entity: int) -> dict[str, Any]:
    air = esper.component_for_entity(entity, Airflow)
    controls = esper.component_for_entity(entity, Controls)
    landing = esper.component_for_entity(entity, Landing)
    return {
        "maneuver": None,
        "airspeed": air.speed,
        "aoa": air.attack,
        "load": air.load,
        "indicated": air.indicated,
        "slip": air.slip,
        "throttle": controls.throttle,
        "flaps": esper.component_for_entity(entity, Surfaces).flaps * FLAP_NOTCHES[-1],
        "trim": controls.trim,
        "brakes": controls.braking,
        "assist": esper.component_for_entity(entity, Assist).on,
        "on_ground": esper.component_for_entity(entity, Wheels).on_ground,
        "landing": asdict(landing) if landing.grade else None,
        "failure": esper.component_for_entity(entity, Stress).failure,
    }


type _Share = Annotated[float, Between(0, 1)]

REAL_FLIGHT = Feature(
    "real_flight",
    kind="flight",
    needs=("ground",),
    build=_build,
    options={
        "aircraft": Option(
            None,
            label="Aircraft",
            find=find_aircraft,
            list_offers=offered_aircraft,
            loader=AIRCRAFT,
            fallback=lambda: aircraft_or_default(None),
        ),
        "start": Option.of_words(
            "Start",
            ("air", "strip", "approach"),
            for_player="strip",
            shown_if=lambda chosen: not (chosen.get("terrain") or chosen.get("course")),
        ),
        "assist": Option.of_words("Assist", ("off", "on"), for_player="on"),
    },
    is_landed=lambda entity: esper.component_for_entity(entity, Wheels).on_ground,
    controls=(
        *flying_stick(),
        Control("throttle_rate+", "Throttle up", ("key:r", "pad:right_y+")),
        Control("throttle_rate-", "Throttle down", ("key:f", "pad:right_y-")),
        Control("throttle+", "Throttle lever", ("stick:throttle+",)),
        Control("flaps_down", "Flaps down", ("key:x", "pad:rshoulder", "stick:hat_right"), advanced=True),
        Control("flaps_up", "Flaps up", ("key:z", "pad:lshoulder", "stick:hat_left"), advanced=True),
        Control("brake", "Brake", ("key:space", "pad:face_a", "stick:trigger")),
        Control("rudder-", "Rudder left", ("key:q", "pad:left_trigger+", "stick:rudder+")),
        Control("rudder+", "Rudder right", ("key:e", "pad:right_trigger+", "stick:rudder-")),
        Control("trim_rate-", "Trim nose down", ("key:t", "pad:dpad_up", "stick:hat_up"), advanced=True),
        Control("trim_rate+", "Trim nose up", ("key:g", "pad:dpad_down", "stick:hat_down"), advanced=True),
        Control("park", "Hold brakes", ("key:b", "pad:face_b", "stick:joystick6"), advanced=True),
        Control("assist", "Assist", ("key:h", "pad:face_x", "stick:joystick3"), advanced=True),
    ),
    unbound_buttons=("flaps",),
    touch_help=(
        ("Slide the lever", "Throttle"),
        ("Drag sideways", "Bank, steer"),
        ("Drag down, up", "Nose up, down"),
        ("Flaps, if fitted", "Next notch"),
        ("Brakes", "On, off"),
        ("Assist", "Steadies the aircraft"),
    ),
    mouse_help=("Drag", "Steer"),
    variant="real flight",
    messages={
        "assist_on": "Assist on",
        "assist_off": "Assist off",
        "open_throttle": "Full throttle to take off",
        "keep_straight": "Keep to the centre line",
        "rotate": "Pull back gently",
        "near_stall": "Stall warning",
        "stalled": "Stall: lower the nose",
        "stalled_inverted": "Stall: centre the stick",
        "spin_left": "Spin: right rudder, centre the stick",
        "spin_right": "Spin: left rudder, centre the stick",
        "high_load": "Too much g: ease the stick",
        "high_speed": "Too fast: close the throttle",
        "overload": "The wing broke at {load:.1f}\N{NO-BREAK SPACE}g",
        "overspeed": "Too fast: flutter broke the tail",
        "landing": "{grade:title} landing: sink {sink:sink}, {off_centre:length} off centre",
        "field_landing": "Field landing: sink {sink:sink}",
        "ditched": "Into the water",
        "steep_ground": "The ground was too steep",
        "broken_gear": "Came down too hard",
        "wing_strike": "A wing struck the ground",
        "propeller_strike": "The propeller struck the ground",
        "tail_strike": "The tail struck the ground",
    },
    trace=_trace,
    view=f"{__name__}.view:VIEW",
    channels=(
        field_channel("throttle", Controls, "throttle", _Share, 0, step=0.02),
        field_channel("engine_on", Controls, "engine_on", bool, True),
        field_channel("flaps", Surfaces, "flaps", _Share, 0, step=0.02),
        *COCKPIT_CHANNELS,
    ),
    roles={"pilot": Role(lambda sort, options: Identity(options.get("aircraft", "Aircraft")))},
    playback=lambda: (AirSensing(),),
    title=lambda chosen: f"Real flight, {aircraft_or_default(chosen['aircraft']).title}",
)
