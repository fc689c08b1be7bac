"""The host's watch on one player's aircraft: which of its samples and hits are believed."""

from collections import deque

import esper

from components.combat import Guns, Health, Hit, Hull
from components.motion import Pose
from components.network import Sample
from components.pilots import Team
from components.space import TICKS_PER_SECOND, Triple, Vector, clamp
from game.network.limits import TokenBucket
from systems.network.following import SEND_TICKS
from systems.network.plausibility import could_fly, could_hit, top_speed_of

#: A player's clock may be so many seconds ahead of the host's, and run faster by this share.
_CLOCK_SLACK = 1
_CLOCK_DRIFT = 1.005
#: A sample that has been overtaken by so many ticks is of no use.
_LATEST_TICKS = 12
#: Shells that were in the air still count for so many seconds after their shooter is down.
_LAST_SHELLS = 1.5
_RECENT_SAMPLES = 3 * TICKS_PER_SECOND // SEND_TICKS


class Referee:
    def __init__(self, entity: int, first: Sample, start: Vector | None, now: float) -> None:
        """`start` is where each new life begins. With None, it may begin anywhere."""
        self.entity = entity
        self.start = start
        self.recent = deque([first], _RECENT_SAMPLES)
        self.samples_refused = 0
        self.hits_refused = 0
        self._began = (first.tick, now)
        self._armed_at = now
        guns = esper.try_component(entity, Guns)
        self._weapon = guns.mounted[0].weapon if guns else None
        rate = 1 / self._weapon.interval if self._weapon else 0
        self._hits = TokenBucket(1.1 * rate, 2 * rate)

    def believes(self, sample: Sample, now: float) -> bool:
        last = self.recent[-1]
        first_tick, began = self._began
        is_timely = (
            sample.tick - first_tick <= ((now - began) * _CLOCK_DRIFT + _CLOCK_SLACK) * TICKS_PER_SECOND
        )
        is_timely &= sample.tick > last.tick - _LATEST_TICKS
        origin = last.position if sample.life == last.life else self.start or sample.position
        if not (is_timely and could_fly(origin, sample.tick - last.tick, sample, top_speed_of(self.entity))):
            self.samples_refused += 1
            return False
        if sample.tick > last.tick:
            self.recent.append(sample)
        if esper.has_component(self.entity, Guns):
            self._armed_at = now
        return sample.tick > last.tick or sample.life == last.life

    def ruling(self, target: int, spot: Triple, now: float) -> Hit | None:
        """The damage is that of the host's own copy of the gun."""
        parts = esper.try_components(target, Health, Hull, Team, Pose)
        is_armed = esper.has_component(self.entity, Guns) or now - self._armed_at < _LAST_SHELLS
        if not (parts and self._weapon and is_armed):
            return None
        _, hull, team, pose = parts
        if team == esper.component_for_entity(self.entity, Team):
            return None
        if not (could_hit(self._weapon, self.recent, pose.position) and self._hits.allows(now)):
            self.hits_refused += 1
            return None
        x, y, z = (clamp(part, -hull.radius, hull.radius) for part in spot)
        return Hit(target, self.entity, self._weapon.damage, (x, y, z))
