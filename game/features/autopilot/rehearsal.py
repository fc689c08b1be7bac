"""Flies one maneuver in real air, as the game would, and keeps the track."""

from collections.abc import Iterable

import esper

from components.aerobatics import Doubts, Maneuver
from components.autopilot import Autopilot
from components.commands import Press
from components.crashes import Crashed
from components.motion import Pose, Spawn
from components.real_flight import Airflow, Airframe
from components.space import TICKS_PER_SECOND, Vector, attitude_of, orientation_of, then
from components.terrain import HeightField
from game.features.autopilot import AUTOPILOT
from game.features.crashes import CRASHES
from game.features.real_flight import REAL_FLIGHT
from game.rounds.feature import Feature
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.setup import Entrant, Setup
from systems.aerobatics.recovery import InvertedFlight
from systems.aerobatics.rehearsal import LONGEST_ROUTINE, OPEN_SECONDS, Rehearsal, flat_ground
from systems.aerobatics.requests import QUEUE
from systems.aerobatics.system import ManeuverSystem
from systems.faults import FaultReports
from systems.pilots import line_up
from systems.resources import add_resource, resource


def _lay_ground(setup: Setup) -> None:
    add_resource(flat_ground(0), HeightField)
    add_resource(Doubts())
    line_up(Spawn(Vector(0), 0, 0))


_MODE = Mode(
    "rehearsal", "", "", (Feature("plain", kind="ground", build=_lay_ground), REAL_FLIGHT, AUTOPILOT, CRASHES)
)


def rehearse_in_air(
    system: ManeuverSystem, airframe: Airframe, others: Iterable[ManeuverSystem] = ()
) -> Rehearsal:
    """From cruising flight. The track begins once the autopilot has gained the entry speed."""
    maneuvers = {other.name: other for other in (*others, system)}
    options = _MODE.parse_options() | {"aircraft": airframe}
    setup = Setup(
        options=options, maneuvers=tuple(maneuvers.values()), watched=False, pilots=(Entrant(False),)
    )
    home = esper.current_world
    try:
        with Session(_MODE, setup) as session:
            esper.remove_processor(FaultReports)
            return _fly(session, system, airframe)
    finally:
        esper.switch_world(home)


def _fly(session: Session, system: ManeuverSystem, airframe: Airframe) -> Rehearsal:
    pose = session.seated(Pose)
    maneuver = session.seated(Maneuver)
    autopilot = session.seated(Autopilot)
    cruising_height = pose.position.y
    session.send([Press(QUEUE + system.name)])
    session.tick()
    while autopilot.figure and not autopilot.entered:
        session.tick()
    origin = pose.position
    speed = session.seated(Airflow).speed
    northward = orientation_of(-attitude_of(pose.orientation).yaw)
    poses = []
    while True:
        poses.append(Pose(northward.xform(pose.position - origin), then(pose.orientation, northward)))
        limit = OPEN_SECONDS if maneuver.open_ended else LONGEST_ROUTINE
        if (
            not autopilot.figure
            or maneuver.name == InvertedFlight.name
            or len(poses) > limit * TICKS_PER_SECOND
        ):
            break
        session.tick()
    faults = list(session.faults.unreported)
    if autopilot.refusal:
        faults.append(f"the autopilot refuses: {session.mode.wording.text(autopilot.refusal)}")
    elif esper.has_component(session.pilots[0], Crashed):
        faults.append("it crashes")
    ends_inverted = None if maneuver.open_ended and maneuver.name == system.name else maneuver.inverted
    doubts = resource(Doubts).found
    return Rehearsal(
        poses, speed, faults, doubts, ends_inverted, True, airframe.title, origin.y - cruising_height
    )
