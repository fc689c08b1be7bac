"""The flak mode's entities and systems."""

import random
from typing import Any

import esper

from components.actions import Axis, Press
from components.camera import Camera
from components.challenge import Score
from components.combat import Casualties, Guns, Health, Shells
from components.gunnery import Dispatch, Sortie, Tally
from components.motion import Pose
from components.space import TICKS_PER_SECOND
from components.terrain import HeightField
from components.touch import DragStick
from components.tuning.flak import FlakTuning
from game.files.tuning import load_tuning
from game.modes.flak import plan
from game.modes.flak.controls import CONTROLS, TOUCH_HELP
from game.modes.flak.gun import add_gun, cannon
from game.modes.mode import BusyScene, Mode, Option, Setup
from game.scenery.machines.jet import jet
from game.terrain.options import TERRAIN_OPTIONS, chosen_survey
from systems.cameras.switch import CameraSwitch
from systems.combat.damage import Damage, Wrecks
from systems.combat.geometry import hull_of
from systems.combat.guns import Firing
from systems.combat.shells import ShellFlight
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.gunnery.aiming import Aiming, Trigger
from systems.gunnery.dispatch import ClassicDispatch, WaveDispatch
from systems.gunnery.jets import JetAttacks, JetEvasion, JetProgress
from systems.gunnery.layout import GunButtonLayout
from systems.gunnery.messages import GunMessages
from systems.gunnery.scoring import KillScoring
from systems.gunnery.sight import GunCamera, LeadSight
from systems.input.buttons import TouchButtons
from systems.input.drag import Dragging
from systems.phases import Phase, add_systems
from systems.piloting.catalogue import Catalogue, install
from systems.piloting.faults import FaultReports
from systems.piloting.timing import HeightCheck, ManeuverEnd, ManeuverStart
from systems.queries import player_entity, the


def build(setup: Setup) -> None:
    tuning, classic = load_tuning(FlakTuning, "flak"), setup.options["round"] == "classic"
    raid = tuning.raid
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
    add_gun(plan.gun_site(setup.options), cannon(tuning.cannon, setup.options["shells"]))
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
    player, score = player_entity(), the(Score)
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


_BUSY = BusyScene(
    options=("round=waves", "wave=8"),
    start=25,
    actions=(
        (0, Press("use")),
        (0.1, Axis("stick_y", -0.2)),
        (0.8, Axis("stick_y", 0)),
        (0.9, Axis("stick_x", 0.5)),
        *((second, Press("fire")) for second in (25, 26.2, 27.4, 28.6, 29.8)),
        (31, Press("reload")),
    ),
)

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
    controls=CONTROLS,
    touch_help=TOUCH_HELP,
    mouse_help=("Mouse", "Aim"),
    mouse_look=True,
    build=build,
    trace=trace,
    busy=_BUSY,
    start_label="Play",
    nearest_orbit=13,
)
