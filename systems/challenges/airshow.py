"""The airshow challenge: calls each figure, marks a box for it and judges it."""

import random

import esper

from components.challenge import Airshow, Box, Call, Score
from components.hud import Hud, Restart
from components.maneuver import Maneuver
from components.motion import Pose
from components.space import FORWARD, TICK, Vector, attitude_of, orientation_of
from components.tuning.simulator import AirshowTuning
from systems.challenges.scoring import close_task, points_for
from systems.piloting.catalogue import Catalogue
from systems.piloting.rehearsal import rehearse
from systems.queries import the

_ONWARD = ("aileron_roll", "barrel_roll", "loop", "cuban_eight")
_REVERSING = ("immelmann", "split_s", "wingover")


def draw_programme(catalogue: Catalogue, speed: float, generator: random.Random) -> tuple[Call, ...]:
    """Seven figures in a seeded order. Turning back at these places keeps the show on the map."""
    onward, back = generator.sample(_ONWARD, 4), generator.sample(_REVERSING, 3)
    calls = []
    for name in (*onward[:3], back[0], onward[3], *back[1:]):
        system = catalogue.systems[name]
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
        score, show = the(Score), the(Airshow)
        if score.outcome or the(Restart).under_way:
            return
        call = show.programme[len(score.results)]
        for _, (hud, pose, maneuver) in esper.get_components(Hud, Pose, Maneuver):
            if show.box is None and maneuver.name is None:
                show.box, score.task_ticks = self._mark_box(call, pose, hud.speed), 0
            hud.objective = f"Figure {len(score.results) + 1} of {score.total}: {call.title}"
            if show.box is None:
                hud.objective += " is next"
                continue
            early = self.tuning.lead_seconds - score.task_ticks * TICK
            if show.earning is None:
                hud.objective += f" in {round(early)}" if early > 0.5 else " now"
            if verdict := self._judge(show, show.box, call, pose, maneuver, early):
                close_task(score, *verdict)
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
                return 0, "Outside the box"
            return (show.earning, "Well flown") if maneuver.name != call.maneuver else None
        if maneuver.aerobatic:
            return 0, "Wrong figure"
        return (0, "Too late") if early < -self.tuning.window_seconds else None
