"""The lesson itself: its examiner, its instructor, and what a replay keeps of it."""

from dataclasses import replace
from typing import Annotated, Any

import esper

from components.hud import Gauge, Message
from components.lessons import MOST_STEPS, Lesson, Pupil
from components.scoring import Score
from game.features.ghosts import ghosts_of
from game.features.ghosts.runs import GhostRules
from game.files.options import Option
from game.files.schema import Between
from game.modes.school.grades import GRADES
from game.modes.school.lessons import LESSONS, find_lesson, first_lesson, options_brought
from game.modes.school.messages import MESSAGES
from game.rounds.feature import Feature
from game.rounds.replays.replay import ReplayInfo
from game.rounds.setup import Setup, is_automatic
from game.rounds.units import clock_text
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.replays.channels import field_channel
from systems.resources import add_resource, resource
from systems.school.examiner import Examining, examine
from systems.school.instructor import Demonstrating, Instructing
from systems.seats.gauges import GaugeReadings
from systems.seats.hud import notify


def _build(setup: Setup) -> None:
    lesson: Lesson = setup.options["lesson"]
    add_resource(lesson)
    for entity in pilots():
        if not esper.has_component(entity, Score):
            equip(entity, Score("", len(lesson.steps) + 1))  # The last task is the lesson as a whole.
        esper.component_for_entity(entity, Score).challenge = lesson.name
        pupil = Pupil()
        pupil.exam = examine(entity, pupil, lesson)
        equip(entity, pupil)
    add_systems(Phase.PILOTS, Instructing())
    if setup.is_automatic:
        add_systems(Phase.PILOTS, Demonstrating())
        if setup.watched:
            add_systems(Phase.HUD, GaugeReadings({Pupil: lambda pupil: Gauge("FLYING", "Instructor")}))
        notify(pilots()[0], Message("watch_me"), 3)


def _trace(entity: int) -> dict[str, Any]:
    pupil = esper.component_for_entity(entity, Pupil)
    lesson = resource(Lesson)
    outcome = esper.component_for_entity(entity, Score).outcome
    return {
        "step": min(pupil.step + 1, len(lesson.steps)),
        "steps": len(lesson.steps),
        "prompt": pupil.prompt or None,
        "score": pupil.score,
        "faults": dict(pupil.lost),
        "medal": lesson.medal_for(pupil.score) if outcome == "won" else None,
        "outcome": outcome,
    }


LESSON = Feature(
    "lesson",
    needs=("flight",),
    build=_build,
    systems={Phase.SCORING: [Examining]},
    options={
        "lesson": Option(
            None, find=find_lesson, loader=LESSONS, fallback=first_lesson, implies=options_brought
        ),
        "pilot": Option("player", ("player", "auto")),
    },
    messages=MESSAGES,
    trace=_trace,
    hud_fields=("objective", "warning"),
    view=f"{__package__}.view:VIEW",
    channels=(field_channel("step", Pupil, "step", Annotated[int, Between(0, MOST_STEPS)], 0),),
    title=lambda chosen: chosen["lesson"].title + ", by the instructor" * is_automatic(chosen),
    task_key=lambda chosen: chosen["lesson"].checksum,
    saved=GRADES,
)


def _score_of(info: ReplayInfo) -> str:
    assert info.result
    return f"{info.result.points} in {clock_text(info.result.seconds)}"


GHOST_RULES = GhostRules(
    mode="school",
    kind="lesson",
    flight="lesson",
    task_of=lambda chosen: chosen["lesson"].checksum,
    name_of=lambda chosen: chosen["lesson"].name,
    challenge_of=lambda chosen: chosen["lesson"].name,
    is_finished=lambda result: result.won,
    score_of=_score_of,
)
_GHOSTS = ghosts_of(GHOST_RULES)
#: A pupil has only the ghost that has been asked for.
LESSON_GHOSTS = replace(_GHOSTS, options={"ghost": replace(_GHOSTS.options["ghost"], for_player="none")})
