"""The hills, and the jets that are sent over them."""

from typing import Any

import esper

from components.flak import Jet, Raid, Tally
from components.motion import Pose
from components.scoring import Score
from components.space import TICKS_PER_SECOND
from components.terrain import HeightField
from components.tuning.flak import FlakTuning
from game.files.options import Option
from game.files.tuning import load_tuning
from game.modes.flak import plan
from game.modes.flak.scenery import obstacles_of
from game.rounds.feature import Feature, Identity, Role
from game.rounds.high_scores import HIGH_SCORES
from game.rounds.music import Music
from game.rounds.setup import Setup
from game.world.machines.jet import jet
from game.world.terrain.options import chosen_survey
from systems.aerobatics.catalogue import Catalogue, figures_among
from systems.aerobatics.figure import Figure
from systems.combat.geometry import hull_of
from systems.flak.dispatch import ClassicDispatch, WaveDispatch
from systems.flak.jets import JetAttacks, JetEvasion, JetProgress
from systems.flak.scoring import KillScoring, MissCounting
from systems.music import threat
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.replays.channels import field_channel
from systems.resources import add_resource, resource


def _build(setup: Setup) -> None:
    options = setup.options
    tuning = load_tuning(FlakTuning, "flak")
    raid = tuning.raid
    classic = options["round"] == "classic"
    add_resource(chosen_survey(options) or plan.hills(setup.seed), HeightField)
    add_resource(obstacles_of(setup))
    first_tick = round(raid.first_seconds * TICKS_PER_SECOND)
    add_resource(Raid(plan.gunners_eye(options), first_tick, wave=0 if classic else options["wave"] - 1))
    for entity in pilots():
        equip(entity, Score(f"{options['round']}/{options['shells']}", raid.jets if classic else 1), Tally())
    hull = hull_of(jet().corners)
    add_systems(Phase.RULES, KillScoring(raid.kill_points, counts_jets=classic))
    add_systems(Phase.BOUNDS, JetProgress(raid.half_length))
    if classic:
        add_systems(Phase.BOUNDS, MissCounting(), ClassicDispatch(raid, hull))
    else:
        add_systems(Phase.PILOTS, JetEvasion(_evasions()), JetAttacks(tuning.waves.attack_range))
        add_systems(Phase.BOUNDS, WaveDispatch(raid, tuning.waves, hull))


def _evasions() -> tuple[str, ...]:
    """The tray's maneuvers, the user's included; but no `Figure`, whose energy is a light aircraft's."""
    catalogue = resource(Catalogue)
    figures = figures_among(catalogue.systems.values(), timed_too=False)
    return tuple(catalogue.use(figure.name).name for figure in figures if not isinstance(figure, Figure))


def _trace(entity: int) -> dict[str, Any]:
    score = esper.component_for_entity(entity, Score)
    jets = sorted(esper.get_components(Jet, Pose))
    return {
        "score": score.points,
        "launched": resource(Raid).launched,
        "targets": [dict(zip("xyz", pose.position, strict=True)) for _, (_, pose) in jets],
        "wave": resource(Raid).wave,
        "outcome": score.outcome,
    }


RAID = Feature(
    "raid",
    kind="ground",
    needs=("aerobatics",),
    build=_build,
    options={"round": Option.of_words("Round", ("classic", "waves")), "wave": Option(1, limits=(1, 50))},
    messages={
        "stand_to": "Stand to",
        "jet_count": "Jet {number} of {total}",
        "wave": "Wave {number}",
        "sky_clear": "Sky clear. Ammunition is up",
        "jet_hit": "Hit at {range:length}   +{points}",
        "gun_knocked_out": "The gun is knocked out",
        "round_over": "Round over",
    },
    trace=_trace,
    view=f"{__package__}.view:RAID",
    channels=(field_channel("attacks", Jet, "attacks", bool, False),),
    music=Music("combat", threat(Jet, reach=2200)),
    roles={"jet": Role(lambda sort, options: Identity("Jet", friendly=False), lambda sort: (Jet(0),))},
    title=lambda chosen: chosen["round"].title(),
    saved=HIGH_SCORES,
)
