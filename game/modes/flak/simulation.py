"""The flak mode's entities and systems."""

import random
from dataclasses import replace
from typing import Any

import esper

from components.actions import Axis, Press
from components.camera import Camera
from components.challenge import Score
from components.combat import Casualties, Gun, Guns, Health, Shells, Team, Weapon
from components.gunnery import Dispatch, Sortie, Tally, Turret
from components.hud import Hud, Player
from components.motion import Pose, Spawn
from components.space import TICK, TICKS_PER_SECOND, UP
from components.terrain import HeightField
from components.touch import DragStick
from components.tuning import CannonTuning, FlakTuning
from game.files.tuning import load_tuning
from game.modes.flak import plan
from game.modes.mode import PAUSE, Control, Mode, Option, Setup
from game.scenery.cannon import EYE_HEIGHT, MUZZLES
from game.scenery.jet import jet
from game.scenery.mesh import block, rgba
from game.terrain.options import TERRAIN_OPTIONS, chosen_survey
from systems.cameras.switch import CameraSwitch
from systems.combat.damage import Damage, Wrecks
from systems.combat.geometry import hull_of
from systems.combat.guns import Firing
from systems.combat.shells import ShellFlight
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.restart import motion_at
from systems.gunnery.aiming import Aiming, Trigger
from systems.gunnery.dispatch import ClassicDispatch, WaveDispatch
from systems.gunnery.jets import JetAttacks, JetEvasion, JetProgress
from systems.gunnery.layout import GunButtonLayout
from systems.gunnery.scoring import GunMessages, KillScoring
from systems.gunnery.sight import GunCamera, LeadSight
from systems.input.buttons import TouchButtons
from systems.input.drag import Dragging
from systems.phases import Phase, add_systems, the
from systems.piloting.catalogue import Catalogue, install
from systems.piloting.faults import FaultReports
from systems.piloting.timing import HeightCheck, ManeuverEnd, ManeuverStart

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


def build(setup: Setup) -> None:
    tuning, classic = load_tuning(FlakTuning, "flak"), setup.options["round"] == "classic"
    raid, weapon = tuning.raid, cannon(tuning.cannon, setup.options["shells"])
    # A generator each, so that how much one player fires never changes the jets that the next one gets.
    jets, scatter, evasion = (
        random.Random(f"{setup.seed} {setup.draw} {use}") for use in ("jets", "scatter", "evasion")
    )
    world = esper.create_entity(
        Catalogue(),
        Shells(),
        Casualties(),
        DragStick(),
        Camera(("wide", "zoom"), "wide"),
    )
    esper.add_component(world, chosen_survey(setup.options) or plan.hills(setup.seed), type_alias=HeightField)
    score = Score(f"{setup.options['round']}/{setup.options['shells']}", raid.jets if classic else 1)
    esper.create_entity(
        score,
        Tally(),
        Dispatch(
            round(raid.first_seconds * TICKS_PER_SECOND), wave=0 if classic else setup.options["wave"] - 1
        ),
    )
    pit = hull_of(block(7, 4, 7, rgba("#ffffff")).moved(y=-EYE_HEIGHT).corners)
    gun = (
        Turret(),
        Guns([Gun(weapon, Team.OURS, weapon.magazine)]),
        pit,
        Health(Team.OURS, _GUN_HEALTH, _GUN_HEALTH),
    )
    esper.create_entity(
        Player(), Hud(), *motion_at(Spawn(plan.gun_site(setup.options) + UP * EYE_HEIGHT, 0, 0)), *gun
    )
    hull = hull_of(jet().corners)
    dispatch = ClassicDispatch(raid, hull, jets) if classic else WaveDispatch(raid, tuning.waves, hull, jets)
    add_systems(
        {
            Phase.INPUT: [GunButtonLayout(), TouchButtons(), Dragging(tuning.drag, "fire"), Trigger()],
            Phase.CONTROL: [Aiming(tuning.turret), Wrecks()],
            Phase.INTEGRATION: [Integration()],
            Phase.RULES: [Firing(scatter), ShellFlight(), Damage(), KillScoring(raid.kill_points, classic)],
            Phase.BOUNDS_AND_RESTART: [JetProgress(raid.half_length, classic), dispatch],
            Phase.HUD_STATE: [Instruments(), FaultReports(), GunMessages(), CameraSwitch()],
        }
    )
    if not classic:
        install(setup.maneuvers)
        add_systems(
            {
                Phase.MANEUVER_TIMING: [JetEvasion(evasion), HeightCheck(), ManeuverStart()],
                Phase.CONTROL: [JetAttacks(tuning.waves.attack_range)],
                Phase.RULES: [ManeuverEnd()],
            }
        )
    if setup.watched:
        sight = [LeadSight()] if setup.options["sight"] == "on" else []
        add_systems({Phase.HUD_STATE: sight, Phase.CAMERA: [GunCamera(tuning.turret.zoom)]})


def trace() -> dict[str, Any]:
    player, score = esper.get_component(Player)[0][0], the(Score)
    guns, health = esper.try_component(player, Guns), esper.try_component(player, Health)
    jets = sorted(esper.get_components(Sortie, Pose))
    return {
        "score": score.points,
        "ammo": guns.mounted[0].ammo if guns else 0,
        "reloading": bool(guns and guns.mounted[0].reload_ticks),
        "launched": the(Dispatch).launched,
        "targets": [dict(zip("xyz", pose.position, strict=True)) for _, (_, pose) in jets],
        "wave": the(Dispatch).wave,
        "health": health.points if health else 0,
        "outcome": score.outcome,
    }


FLAK = Mode(
    name="flak",
    title="Flak",
    blurb="Spot the jets and bring them down",
    options={
        "round": Option.of_words("Round", ("classic", "waves")),
        "shells": Option.of_words("Shells", ("ballistic", "instant")),
        "wave": Option(1, limits=(1, 50)),
        "sight": Option.of_words("Lead sight", ("on", "off")),
        **TERRAIN_OPTIONS,
    },
    controls=(
        Control(
            "stick_x-", "Traverse left", ("key:arrow_left", "key:a", "pad:left_x-", "stick:roll-", "tilt:x-")
        ),
        Control(
            "stick_x+",
            "Traverse right",
            ("key:arrow_right", "key:d", "pad:left_x+", "stick:roll+", "tilt:x+"),
        ),
        Control("stick_y-", "Raise", ("key:arrow_up", "key:w", "pad:left_y-", "stick:pitch+", "tilt:y-")),
        Control("stick_y+", "Lower", ("key:arrow_down", "key:s", "pad:left_y+", "stick:pitch-", "tilt:y+")),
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
        Control("restart", "Restart", ("key:backspace",)),
        PAUSE,
    ),
    touch_help=(
        ("Drag", "Aim"),
        ("Tap, or Fire", "Fire a burst"),
        ("Reload", "Takes 15 s"),
        ("Zoom", "Finer aim"),
    ),
    mouse_help=("Mouse", "Aim"),
    mouse_look=True,
    build=build,
    trace=trace,
    bench_options=("round=waves", "wave=8"),
    bench_from=25,
    bench_actions=(
        (0, Press("use")),
        (0.1, Axis("stick_y", -0.2)),
        (0.8, Axis("stick_y", 0)),
        (0.9, Axis("stick_x", 0.5)),
        *((second, Press("fire")) for second in (25, 26.2, 27.4, 28.6, 29.8)),
        (31, Press("reload")),
    ),
    start_label="Play",
    nearest_orbit=13,
)
