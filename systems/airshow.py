"""The airshow challenge: calls each figure, marks a box for it and judges it."""

import random

import esper

from components.aerobatics import Maneuver
from components.airshow import Airshow, Box, Call
from components.hud import Message
from components.motion import Pose, Velocity
from components.scoring import Score
from components.space import FORWARD, TICK, Vector, attitude_of, orientation_of
from components.tuning.airshow import AirshowTuning
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.rehearsal import rehearse
from systems.respawn import has_spawned, is_respawning
from systems.scoring import close_task, points_for
from systems.seats.hud import set_objective

_ONWARD = ("aileron_roll", "barrel_roll", "loop", "cuban_eight")
_REVERSING = ("immelmann", "split_s", "wingover")


def draw_programme(catalogue: Catalogue, speed: float, generator: random.Random) -> tuple[Call, ...]:
    """Seven figures in a seeded order. Turning back at these places keeps the show on the map."""
    onward = generator.sample(_ONWARD, 4)
    back = generator.sample(_REVERSING, 3)
    calls = []
    for name in (*onward[:3], back[0], onward[3], *back[1:]):
        system = catalogue.use(name)
        path = [pose.position for pose in rehearse(system, speed).poses]
        low, high = (Vector(*map(pick, zip(*path, strict=True))) for pick in (min, max))
        calls.append(Call(name, system.message, len(path) * TICK, low, high))
    return tuple(calls)


def inside(box: Box, place: Vector) -> bool:
    offset = orientation_of(-box.yaw).xform(place - box.centre)
    return all(abs(along) <= half for along, half in zip(offset, box.half_size, strict=True))


class AirshowJudge(esper.Processor):
    def __init__(self, tuning: AirshowTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (show, score, pose, maneuver) in esper.get_components(Airshow, Score, Pose, Maneuver):
            if score.outcome or is_respawning(entity):
                continue
            call = show.programme[len(score.results)]
            if show.box is None and maneuver.name is None:
                speed = esper.component_for_entity(entity, Velocity).linear.length()
                show.box = self._mark_box(call, pose, speed)
                score.task_ticks = 0
            early = self.tuning.lead_seconds - score.task_ticks * TICK
            set_objective(entity, _announcement(show, score, call, early))
            if show.box and (verdict := self._judge(show, show.box, call, pose, maneuver, early)):
                close_task(entity, *verdict)
                show.box = show.earning = None

    def _mark_box(self, call: Call, pose: Pose, speed: float) -> Box:
        yaw = attitude_of(pose.orientation).yaw
        heading = orientation_of(yaw)
        entry = pose.position + heading.xform(FORWARD) * speed * self.tuning.lead_seconds
        spare = Vector(self.tuning.margin, self.tuning.margin, speed * self.tuning.window_seconds)
        return Box(
            entry + heading.xform((call.low + call.high) / 2), yaw, (call.high - call.low) / 2 + spare, entry
        )

    def _judge(
        self, show: Airshow, box: Box, call: Call, pose: Pose, maneuver: Maneuver, early: float
    ) -> tuple[int, str] | None:
        if show.earning is None and maneuver.name == call.maneuver:
            off_centre = (pose.position - box.ideal_entry).length() / maneuver.entry_speed
            show.earning = points_for(off_centre / self.tuning.window_seconds)
        if show.earning is not None:
            if not inside(box, pose.position):
                return 0, "outside_box"
            return (show.earning, "well_flown") if maneuver.name != call.maneuver else None
        if maneuver.aerobatic:
            return 0, "wrong_figure"
        return (0, "too_late") if early < -self.tuning.window_seconds else None


def _announcement(show: Airshow, score: Score, call: Call, early: float) -> Message:
    if show.box is None:
        stage = "figure_next"
    elif show.earning is not None:
        stage = "figure"
    else:
        stage = "figure_soon" if early > 0.5 else "figure_now"
    return Message(
        stage, number=len(score.results) + 1, total=score.total, figure=call.title, wait=round(early)
    )


class BoxRemoval(esper.Processor):
    """Takes the box away from a show that is over, or is beginning again."""

    def process(self) -> None:
        for entity, (show, score) in esper.get_components(Airshow, Score):
            if score.outcome or has_spawned(entity):
                show.box = show.earning = None
