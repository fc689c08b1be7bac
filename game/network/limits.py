"""Rate limits."""

from dataclasses import dataclass


@dataclass
class TokenBucket:
    per_second: float
    burst: float
    _spent: float = 0.0
    _when: float = 0.0

    def has_room(self, now: float, cost: float = 1) -> bool:
        self._spent = max(self._spent - (now - self._when) * self.per_second, 0)
        self._when = now
        return self._spent + cost <= self.burst

    def allows(self, now: float, cost: float = 1) -> bool:
        """What it allows is spent."""
        if not self.has_room(now, cost):
            return False
        self._spent += cost
        return True
