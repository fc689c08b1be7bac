"""Each pilot's gun: its mounting, its controls and its sight."""

from dataclasses import replace
from typing import Annotated, Any

import esper

from components.cameras import Camera
from components.combat import Gun, Guns, Health, Weapon
from components.flak import Raid, Tally, Turret
from components.motion import Spawn
from components.replays import Channel
from components.space import TICK
from components.tuning.flak import CannonTuning, FlakTuning
from game.features.touch import add_dragging
from game.files.options import Option
from game.files.schema import Between
from game.files.tuning import load_tuning
from game.rounds.controls import RESTART, Control, stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from game.world.machines.cannon import EYE_HEIGHT, MUZZLES
from game.world.mesh import block, rgba
from systems.combat.geometry import hull_of
from systems.flak.aiming import Aiming, Trigger
from systems.flak.layout import GunButtonLayout
from systems.flak.messages import GunMessages
from systems.flak.sight import GunCamera, LeadSight
from systems.phases import Phase, add_systems
from systems.pilots import equip, line_up, pilots, seats
from systems.resources import resource
from systems.seats.drag import DragLooking

_SPACING = 8
_INSTANT_RANGE = 3000
_GUN_HEALTH = 100


def cannon(tuning: CannonTuning, shells: str) -> Weapon:
    weapon = Weapon(
        tuning.muzzle_speed,
        damage=1,
        seconds=tuning.seconds,
        burst=tuning.burst,
        interval=tuning.interval,
        magazine=tuning.magazine,
        reload_seconds=tuning.reload_seconds,
        muzzles=MUZZLES,
        scatter=tuning.scatter,
        drag=tuning.drag,
        flash="cannon",
    )
    # An instant shell is an ordinary one that covers its whole range in one tick.
    instant = replace(weapon, muzzle_speed=_INSTANT_RANGE / TICK, seconds=TICK, drag=0, fall=0, scatter=0)
    return instant if shells == "instant" else weapon


def _build(setup: Setup) -> None:
    tuning = load_tuning(FlakTuning, "flak")
    weapon = cannon(tuning.cannon, setup.options["shells"])
    pit = hull_of(block(7, 4, 7, rgba("#ffffff")).moved(y=-EYE_HEIGHT).corners)
    pit = replace(pit, sparks=0.35)  # They fly at arm's length from the eye.
    line_up(Spawn(resource(Raid).site, 0, 0), right=_SPACING)
    for entity in pilots():
        equip(entity, Turret(), Guns([Gun(weapon, weapon.magazine)]), pit, Health(_GUN_HEALTH, _GUN_HEALTH))
    for entity in seats():
        equip(entity, Camera(("wide", "zoom"), "wide"))
    add_systems(Phase.LAYOUT, GunButtonLayout())
    add_dragging(tuning.drag, "fire", steers=False)
    add_systems(Phase.GESTURES, DragLooking(tuning.turret.drag_degrees))
    add_systems(Phase.CONTROL, Trigger(), Aiming(tuning.turret))
    add_systems(Phase.HUD, GunMessages())
    if setup.watched:
        add_systems(Phase.CAMERA, GunCamera(tuning.turret.zoom))
        if setup.options["sight"] == "on":
            add_systems(Phase.HUD, LeadSight())


def _trace(entity: int) -> dict[str, Any]:
    guns = esper.try_component(entity, Guns)
    health = esper.try_component(entity, Health)
    return {
        "ammo": guns.mounted[0].ammo if guns else 0,
        "reloading": bool(guns and guns.mounted[0].reload_ticks),
        "health": health.points if health else 0,
    }


def _read_fired(entity: int) -> int:
    return esper.component_for_entity(entity, Tally).fired


def _write_fired(entity: int, fired: int) -> None:
    esper.component_for_entity(entity, Guns).mounted[0].fired = fired


GUNNERS = Feature(
    "gunners",
    needs=("raid",),
    build=_build,
    options={
        "shells": Option.of_words("Shells", ("ballistic", "instant")),
        "sight": Option.of_words("Lead sight", ("on", "off")),
    },
    controls=(
        stick("stick_x-", "Traverse left"),
        stick("stick_x+", "Traverse right"),
        stick("stick_y-", "Raise", "key:arrow_up", "key:w"),
        stick("stick_y+", "Lower", "key:arrow_down", "key:s"),
        Control(
            "fire",
            "Fire a burst",
            ("key:space", "mouse:left", "pad:right_trigger+", "pad:face_a", "stick:trigger"),
        ),
        Control("reload", "Reload", ("key:r", "pad:face_x", "stick:joystick3")),
        Control(
            "camera", "Zoom", ("key:c", "mouse:right", "pad:left_trigger+", "pad:face_y", "stick:joystick2")
        ),
        Control("use", "Call the next jet", ("key:e", "pad:face_b", "stick:joystick5")),
        RESTART._replace(sources=("key:backspace", "pad:back")),  # A stick's usual button calls the next jet.
    ),
    touch_help=(
        ("Drag", "Aim"),
        ("Tap, or Fire", "Fire a burst"),
        ("Reload", "Fills the racks, slowly"),
        ("Zoom", "Finer aim"),
    ),
    mouse_help=("Mouse", "Aim"),
    mouse_look=True,
    messages={"gun_empty": "Out of ammunition: reload", "reloading": "Reloading {seconds}"},
    trace=_trace,
    view=f"{__package__}.view:GUNS",
    channels=(Channel("fired", Tally, _read_fired, _write_fired, Annotated[int, Between(0, 2**32)], 0),),
    roles={"pilot": Role(lambda sort, options: Identity("Flak gun", "Ground+AntiAircraft"))},
)
