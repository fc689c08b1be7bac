"""Seven figures, called one by one, each to be flown in its box."""

import random
from typing import Annotated, Any

import esper

from components.airshow import Airshow, Box
from components.replays import Channel
from components.scoring import Score
from components.space import Vector
from components.tuning.airshow import AirshowTuning
from game.files.schema import Between
from game.files.tuning import load_tuning
from game.rounds.feature import Feature
from game.rounds.music import Music
from game.rounds.replays.values import Real
from game.rounds.setup import Setup
from systems.aerobatics.catalogue import Catalogue
from systems.airshow import AirshowJudge, BoxRemoval, draw_programme
from systems.music import task_progress
from systems.phases import Phase, add_systems
from systems.pilots import equip, first_start, pilots
from systems.resources import resource
from systems.scoring import CrashEndsRun, ScoreKeeping, medal_points, score_fields

type _HalfSide = Annotated[float, Between(0.1, 1e5)]
#: A box in a replay: its centre, its yaw and its half size.
type _Row = tuple[Real, Real, Real, Real, _HalfSide, _HalfSide, _HalfSide]


def _build(setup: Setup) -> None:
    programme = draw_programme(resource(Catalogue), first_start().speed, random.Random(setup.seed))
    for entity in pilots():
        score = Score("airshow", len(programme), medal_points=medal_points(len(programme)))
        equip(entity, Airshow(programme), score)
    judge = AirshowJudge(load_tuning(AirshowTuning, "airshow"))
    add_systems(Phase.SCORING, judge, CrashEndsRun(), ScoreKeeping(), BoxRemoval())


def _trace(entity: int) -> dict[str, Any]:
    show = esper.component_for_entity(entity, Airshow)
    score = esper.component_for_entity(entity, Score)
    return {**score_fields(score), "call": show.programme[len(score.results)].maneuver if show.box else None}


def _read_box(entity: int) -> list[float] | None:
    box = esper.component_for_entity(entity, Airshow).box
    return [*box.centre, box.yaw, *box.half_size] if box else None


def _write_box(entity: int, row: _Row | None) -> None:
    box = None if row is None else Box(Vector(*row[:3]), row[3], Vector(*row[4:]), Vector(*row[:3]))
    esper.component_for_entity(entity, Airshow).box = box


AIRSHOW = Feature(
    "airshow",
    needs=("ground", "aerobatics"),
    build=_build,
    messages={
        "figure": "Figure {number} of {total}: {figure}",
        "figure_next": "Figure {number} of {total}: {figure} is next",
        "figure_soon": "Figure {number} of {total}: {figure} in {wait}",
        "figure_now": "Figure {number} of {total}: {figure} now",
        "well_flown": "Well flown  +{points}",
        "outside_box": "Outside the box",
        "wrong_figure": "Wrong figure",
        "too_late": "Too late",
    },
    trace=_trace,
    hud_fields=("objective",),
    view=f"{__name__}.view:VIEW",
    music=Music("race", task_progress),
    channels=(Channel("box", Airshow, _read_box, _write_box, _Row | None),),
    title=lambda chosen: "Airshow",
)
