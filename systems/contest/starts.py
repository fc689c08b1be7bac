"""Puts a pilot on the run-in to a figure, with a new judge, a caller, and whoever is to have the controls."""

import esper

from components.contest import Contestant, FigurePlan, Programme
from components.motion import Clock, LastPose, Pose, Spawn
from components.real_flight import Controls, Surfaces
from components.respawn import Spawned
from components.space import attitude_of, heading_vector, orientation_of
from systems.autopilot.cockpit import Cockpit
from systems.contest.caller import calls
from systems.contest.help import Help
from systems.contest.pilot import fly_sequence
from systems.events import events
from systems.judging.judge import Judge
from systems.pilots import equip
from systems.resources import resource
from systems.respawn import put_at_start

#: Of level flight before the first figure, and before any that a pilot is put back for.
FIRST_RUN_IN_SECONDS = 7
_RUN_IN_SECONDS = 4
#: Metres a second. Nobody is left slower with their hands off.
_SLOWEST_START = 39


def start_for(plan: FigurePlan, seconds: float = _RUN_IN_SECONDS) -> Spawn:
    direction = plan.figure.entry.direction
    speed = max(plan.speed, _SLOWEST_START)
    return Spawn(plan.start - heading_vector(direction) * speed * seconds, direction, speed, fixed=True)


class PuttingBack(esper.Processor):
    def process(self) -> None:
        for entity, contestant in esper.get_component(Contestant):
            if contestant.put_back_ticks:
                contestant.put_back_ticks -= 1
                if not contestant.put_back_ticks:
                    equip(entity, start_for(resource(Programme).plans[contestant.due]))
                    put_at_start(entity)


class Starting(esper.Processor):
    """It goes after the trimming, which makes the components that a `Cockpit` holds."""

    def process(self) -> None:
        for spawned in events(Spawned):
            if contestant := esper.try_component(spawned.entity, Contestant):
                _start(spawned.entity, contestant, resource(Programme))


def _start(entity: int, contestant: Contestant, programme: Programme) -> None:
    due = contestant.due
    if programme.plans[due].figure.entry.inverted:
        _turn_over(entity)
    cockpit = Cockpit(entity)
    tick = resource(Clock).ticks
    equip(
        entity, Judge(programme.figures, programme.box, due, tick, programme.models, not programme.puts_back)
    )
    contestant.cue = None
    contestant.put_back_ticks = 0
    contestant.calls = calls(cockpit, contestant, programme)
    if programme.is_automatic:
        contestant.hands = fly_sequence(cockpit, contestant, programme)
    elif programme.help != "none":
        contestant.hands = Help(cockpit, contestant, programme).fly()
    cockpit.controls.automatic = contestant.hands is not None


def _turn_over(entity: int) -> None:
    pose = esper.component_for_entity(entity, Pose)
    yaw, pitch, _ = attitude_of(pose.orientation)
    pose.orientation = orientation_of(yaw, pitch, 180)
    esper.component_for_entity(entity, LastPose).orientation = pose.orientation
    controls = esper.component_for_entity(entity, Controls)
    controls.trim = -controls.trim
    esper.component_for_entity(entity, Surfaces).elevator = controls.trim
