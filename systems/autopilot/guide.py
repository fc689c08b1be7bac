"""A maneuver in real air steers a guide, and not the aircraft. The guide waits for an aircraft that lags."""

import math

from components.aerobatics import Maneuver
from components.motion import Pose
from components.space import (
    FORWARD,
    GRAVITY,
    TICK,
    Quaternion,
    Vector,
    clamp,
    degrees_between,
    pointed,
    rotation,
    rotation_between,
    slerp,
)
from systems.aerobatics.flight import Flight
from systems.aerobatics.system import ManeuverSystem, steer
from systems.autopilot.cockpit import CannotFlyError, Cockpit
from systems.autopilot.control import most_roll_rate
from systems.autopilot.following import Lag, force_for

#: A maneuver that points the nose further than this from its path, in degrees, is beyond any wing.
_MOST_ASKEW = 35
#: The share of the aircraft's power that the guide may ask for, which leaves the rest for corrections.
_RESERVE = 0.92
#: A figure of constant speed is made larger until it takes no more than this many g.
_COMFORTABLE_LOAD = 5
_GROWTH_RATE = 1.5
#: In the maneuver's ticks for each real one.
_SLOWEST = 0.12
_FASTEST = 1.5
#: The guide stands still for an aircraft that is this many seconds behind it.
_PATIENCE = 0.6
#: Degrees a second. Behind a guide that turns more slowly than this, a lag says little about the pace.
_SLOW_TURN = 12


class Guide:
    def __init__(self, cockpit: Cockpit, system: ManeuverSystem, record: Maneuver, start: Quaternion) -> None:
        self.cockpit = cockpit
        self.system = system
        self.record = record
        self._size = 1.0
        self.pace = 1.0
        self.put_at(start)

    def put_at(self, orientation: Quaternion) -> None:
        #: The attitude that the maneuver believes it has.
        self.orientation = orientation
        #: The frames before and after the maneuver's last tick, and how much of that tick has been flown.
        self._before = orientation
        self._after = orientation
        self._flown = 1.0
        self._rates = Vector(0)
        self._rudder_rate = 0.0

    @property
    def frame(self) -> Quaternion:
        return slerp(self._before, self._after, min(self._flown, 1))

    @property
    def rates(self) -> Vector:
        return self._rates * self.pace

    @property
    def rudder_rate(self) -> float:
        return self._rudder_rate * self.pace

    @property
    def has_stopped(self) -> bool:
        """True at the maneuver's end, and where it has handed a segment over."""
        return self.record.is_over or self.record.handed_over is not None

    def flight(self) -> Flight:
        """The maneuver senses the real aircraft's place, and with energy its speed."""
        if self.record.energy:
            self.record.speed = max(self.cockpit.air.speed, 1)
        pose = Pose(self.cockpit.pose.position, self.orientation)
        return Flight(self.cockpit.entity, pose, self.record)

    def advance(self, lag: Lag) -> None:
        self._flown += self.pace
        while self._flown > 1 and not self.has_stopped:
            self._flown -= 1
            self._step()
        self.pace = self._pace(lag)

    def _step(self) -> None:
        flight = self.flight()
        velocity = steer(self.system, flight)
        if velocity is None:
            return
        self.record.ticks_flown += 1
        self.orientation = rotation(velocity.angular, TICK) * self.orientation
        self.orientation.normalize()
        nose = self.orientation.xform(FORWARD)
        askew = degrees_between(nose, velocity.linear)
        if askew > _MOST_ASKEW or velocity.linear.length() < 0.5:
            raise CannotFlyError("nose_off_path")
        self._before = self._after
        self._after = pointed(self.orientation, velocity.linear)
        self._rates = rotation_between(self._before, self._after, TICK)
        self._rudder_rate = flight.rudder_rate

    def _pace(self, lag: Lag) -> float:
        cockpit = self.cockpit
        least, most = cockpit.lift_range()
        available = _RESERVE * (most if self._rates.x >= 0 else -least)
        wished = 1.0
        if not self.record.energy:
            # Going by distance, and not by time, keeps its shape as the speed changes.
            wished = cockpit.air.speed / self.record.entry_speed
            fitting = self._pace_for(min(available, _COMFORTABLE_LOAD * GRAVITY)) / wished
            if available > 2 * GRAVITY:
                self._size -= clamp(self._size - fitting, 0, _GROWTH_RATE * TICK)
            wished *= self._size
        rolling = _RESERVE * most_roll_rate(cockpit.turning()) / max(abs(self._rates.z), 1e-6)
        behind = Vector(*lag).dot(self._rates) / (self._rates.length_squared() + _SLOW_TURN**2)
        pace = min(wished, self._pace_for(available), rolling) * (1 - behind / _PATIENCE)
        return clamp(pace, _SLOWEST, _FASTEST)

    def _pace_for(self, available: float) -> float:
        """The greatest at which the wing needs no more than some acceleration."""
        weight = force_for(self._after, Vector(0), 0)
        bending = force_for(self._after, self._rates, self.cockpit.air.speed) - weight
        if bending.length() < 0.1:
            return math.inf
        along = weight.dot(bending.normalized())
        across_squared = weight.x**2 + weight.y**2 - along**2
        return (math.sqrt(max(available**2 - across_squared, 0)) - along) / bending.length()
