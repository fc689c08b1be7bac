"""Point behind a turning target, to stay behind it and not fly past."""

from systems.maneuvers import Fight, Tactic


class LagPursuit(Tactic):
    def worth(self, fight: Fight) -> float:
        target = fight.target
        is_behind_it = target.off_nose < 60 and target.off_tail < 80
        would_pass = target.distance < 60 + 2 * target.closing
        return 0.95 if is_behind_it and would_pass and target.speed > 20 else 0

    def fly(self, fight: Fight) -> None:
        target = fight.target
        fight.head_for(target.position - target.velocity * 0.4)
        fight.throttle(0.5 - target.closing / 10)
