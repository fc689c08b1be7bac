"""The contest itself: its sequence, its judge, its caller, and who has the controls."""

from typing import Any

import esper

from components.contest import Contestant, Programme, Ribbon
from components.motion import Clock
from components.scoring import Score
from game.features.contest.choices import OPTIONS, box_for, challenge_name, chosen_sequence, score_text
from game.features.contest.marks import MARK_CHANNELS, MARK_MESSAGES
from game.features.sequences.models import usable_models
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.contest.flying import Calling, ContestButtons, ContestMessages, HandsOn, RibbonSwitch
from systems.contest.marking import Marking
from systems.contest.planning import plan_sequence
from systems.contest.starts import FIRST_RUN_IN_SECONDS, PuttingBack, Starting, start_for
from systems.music import task_progress
from systems.phases import Phase
from systems.pilots import equip, line_up, pilots, seats
from systems.resources import add_resource, resource

_SPACING = 40


def programme_for(setup: Setup) -> Programme:
    sequence = chosen_sequence(setup.options)
    box = box_for(sequence)
    models = usable_models(sequence.figures, setup.maneuvers)
    practice = min(setup.options["practice"], len(sequence.figures))
    plans = plan_sequence(sequence.figures, box, models)
    return Programme(
        plans, box, models, setup.options["help"], setup.is_automatic, practice - 1 if practice else None
    )


def _build(setup: Setup) -> None:
    programme = programme_for(setup)
    add_resource(programme)
    first = programme.practised or 0
    line_up(start_for(programme.plans[first], FIRST_RUN_IN_SECONDS), right=_SPACING)
    for entity in pilots():
        score = Score(challenge_name(setup.options), len(programme.plans), start_tick=resource(Clock).ticks)
        equip(entity, Contestant(due=first), score)
    for entity in seats():
        equip(entity, Ribbon(setup.options["ribbon"] == "on"))


def _trace(entity: int) -> dict[str, Any]:
    contestant = esper.component_for_entity(entity, Contestant)
    score = esper.component_for_entity(entity, Score)
    return {
        "figure": contestant.due,
        "marks": [mark.value for mark in contestant.marks],
        "percent": resource(Programme).percent_of(contestant.marks),
        "score": score.points,
        "outcome": score.outcome,
    }


PROGRAMME = Feature(
    "programme",
    needs=("ground", "real_flight"),
    build=_build,
    systems={
        Phase.LAYOUT: [ContestButtons],
        Phase.MANEUVERS: [HandsOn],
        Phase.CONTROL: [RibbonSwitch],
        Phase.RESPAWN: [PuttingBack],
        Phase.RESET: [Starting],
        Phase.SCORING: [Marking, Calling, ContestMessages],
    },
    options=OPTIONS,
    controls=(Control("ribbon", "Ribbon", ("key:v", "pad:face_x", "stick:joystick3"), advanced=True),),
    messages={
        **MARK_MESSAGES,
        "figure_due": "Figure {number} of {total}: {name}",
        "figure_practised": "Practice: {name}",
        "put_back": "A break: back to the figure's start",
        "sequence_flown": "Sequence flown: {percent:.1f}%",
        "flown_away": "Too far from the box: the judges have stopped",
        "waited_out": "No figure for three minutes: the judges have stopped",
        "under_floor": "Below the floor",
        "outside_box": "Outside the box",
    },
    trace=_trace,
    hud_fields=("objective", "warning"),
    view=f"{__package__}.hud:VIEW",
    music=Music("calm", task_progress),
    channels=MARK_CHANNELS,
    title=lambda chosen: chosen_sequence(chosen).title,
    task_key=lambda chosen: chosen_sequence(chosen).checksum,
    score_text=score_text,
)
