"""Ten gates, laid out so that the four timed maneuvers reach each."""

import random
from typing import Any

import esper

from components.scoring import Score
from components.tuning.gates import GateTuning
from game.features.gates.records import GATE_CHANNEL, gate_fields
from game.files.tuning import load_tuning
from game.rounds.feature import Feature
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.aerobatics.catalogue import Catalogue
from systems.gates.course import lay_course
from systems.gates.judging import GateAdvice, GateJudge
from systems.music import task_progress
from systems.phases import Phase, add_systems
from systems.pilots import equip, first_start, pilots
from systems.resources import add_resource, resource
from systems.scoring import CrashEndsRun, ScoreKeeping, medal_points, score_fields


def _build(setup: Setup) -> None:
    tuning = load_tuning(GateTuning, "gates")
    add_resource(lay_course(first_start(), resource(Catalogue), tuning, random.Random(setup.seed)))
    for entity in pilots():
        equip(entity, Score("gates", tuning.count, medal_points=medal_points(tuning.count)))
    add_systems(Phase.RULES, GateJudge(tuning))
    add_systems(Phase.SCORING, GateAdvice(), CrashEndsRun(), ScoreKeeping())


def _trace(entity: int) -> dict[str, Any]:
    score = esper.component_for_entity(entity, Score)
    return {**score_fields(score), "gate": gate_fields(score)}


GATES = Feature(
    "gates",
    needs=("ground", "aerobatics"),
    build=_build,
    messages={
        "gate": "Gate {number} of {total}",
        "gate_ahead": "Gate {number} of {total}: straight on",
        "gate_up": "Gate {number} of {total}: pitch up",
        "gate_down": "Gate {number} of {total}: pitch down",
        "gate_left": "Gate {number} of {total}: bank left now",
        "gate_right": "Gate {number} of {total}: bank right now",
        "gate_left_soon": "Gate {number} of {total}: bank left in {wait}",
        "gate_right_soon": "Gate {number} of {total}: bank right in {wait}",
        "gate_passed": "Gate passed  +{points}",
        "gate_missed": "Gate missed",
    },
    trace=_trace,
    hud_fields=("objective",),
    view=f"{__name__}.view:VIEW",
    music=Music("race", task_progress),
    channels=(GATE_CHANNEL,),
    title=lambda chosen: "Gates",
)
