"""The motion of one maneuver in real air, from its entry to its end."""

import math
from collections.abc import Callable, Generator

from components.aerobatics import Maneuver
from components.motion import Pose
from components.space import GRAVITY, RIGHT, TICK, Quaternion, attitude_of, orientation_of
from systems.aerobatics.figure import traits_of
from systems.aerobatics.parts import Call, part_of
from systems.aerobatics.stunts import Pivot, Slide, Snap, Spin
from systems.aerobatics.system import ManeuverSystem
from systems.autopilot import techniques
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import hold_speed, set_throttle
from systems.autopilot.following import Lag, follow
from systems.autopilot.guide import Guide

#: Flies another maneuver that this one has called for, and returns the frame in which that ends.
type Caller = Callable[[Call, Maneuver], Generator[None, None, Quaternion]]

#: The figure is lost when the aircraft has been so many degrees off the path for so many seconds.
_OFF_PATH = 10
_LONGEST_OFF_PATH = 1.2
#: In a roll of more than so many degrees a second, the nose of a slow aircraft sags, and comes up afterwards.
_ROLLING = 10
_OFF_PATH_ROLLING = 25
_LONGEST_STALL = 0.7
_ARC_MARGIN = 1.45


def guide_for(cockpit: Cockpit, system: ManeuverSystem, whole: Maneuver, speed: float) -> Guide:
    """For a maneuver that begins now, exactly level on the present course."""
    start = orientation_of(attitude_of(cockpit.path_frame).yaw, 0, 180 * traits_of(system).starts_inverted)
    part = part_of(whole, system, Pose(cockpit.pose.position, start), speed)
    # At its most lift, a wing bends the path to the same radius at any speed.
    part.tightest = _ARC_MARGIN * cockpit.stall_speed**2 / GRAVITY
    part.top_speed = cockpit.top_speed
    return Guide(cockpit, system, part, start)


def fly_motion(
    guide: Guide, call: Caller, goes_on: Callable[[], bool], patience: float = 1
) -> Generator[None]:
    """`patience` stretches the seconds for which it bears with a stall, or with being off the path."""
    cockpit = guide.cockpit
    record = guide.record
    lag = Lag(0, 0, 0)
    stalled_seconds = 0.0
    astray_seconds = 0.0
    while not record.is_over and goes_on():
        guide.advance(lag)
        if record.handed_over:
            guide.put_at((yield from _fly_procedure(guide, call)))
            record.handed_over = None
            lag = Lag(0, 0, 0)
            continue
        lag = follow(cockpit, guide.frame, guide.rates, guide.rudder_rate)
        if record.throttle is None:
            hold_speed(cockpit, record.entry_speed)
        else:
            set_throttle(cockpit, record.throttle)
        stalled_seconds = stalled_seconds + TICK if cockpit.is_stalled else 0
        allowed = _OFF_PATH_ROLLING if abs(guide.rates.z) > _ROLLING else _OFF_PATH
        astray_seconds = astray_seconds + TICK if math.hypot(lag.pitch, lag.yaw) > allowed else 0
        if cockpit.air.speed > cockpit.top_speed:
            raise CannotFlyError("would_overspeed")
        if stalled_seconds > _LONGEST_STALL * patience:
            raise CannotFlyError("would_stall")
        if astray_seconds > _LONGEST_OFF_PATH * patience:
            raise CannotFlyError(_why_astray(cockpit, guide.frame, lag))
        yield


def _fly_procedure(guide: Guide, call: Caller) -> techniques.Technique:
    cockpit = guide.cockpit
    match guide.record.handed_over:
        case Pivot() as pivot:
            return techniques.pivot(cockpit, guide.orientation, pivot)
        case Slide() as slide:
            return techniques.slide(cockpit, guide.orientation, slide)
        case Snap() as snap:
            return techniques.snap(cockpit, guide.orientation, snap)
        case Spin() as spin:
            return techniques.spin(cockpit, guide.orientation, spin, guide.flight)
        case Call() as other:
            return call(other, guide.record)
    raise TypeError(f"the autopilot has no technique for {guide.record.handed_over!r}")


def _why_astray(cockpit: Cockpit, frame: Quaternion, lag: Lag) -> str:
    if cockpit.lift_range()[1] < 1.5 * GRAVITY:
        return "would_stall"
    on_its_side = abs(frame.xform(RIGHT).y) > 0.3
    return "too_little_rudder" if on_its_side and abs(lag.yaw) > abs(lag.pitch) / 2 else "cannot_hold_path"
