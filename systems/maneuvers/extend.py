"""Leave a turning fight that the faster aircraft would lose, and come back with room to spare."""

from systems.maneuvers import Fight, Tactic


class Extend(Tactic):
    def worth(self, fight: Fight) -> float:
        target = fight.target
        if not target.is_slower:
            return 0
        if fight.tactic == self.name:
            return 0.8 if target.distance < 800 and fight.elapsed < 16 else 0
        has_gone_past = target.off_nose > 110 and target.distance < 500 and target.closing < 0
        return 0.8 if has_gone_past else 0

    def fly(self, fight: Fight) -> None:
        target = fight.target
        is_fast = fight.speed > max(target.speed, 0.85 * fight.cruise_speed)
        fight.head(fight.nose, climb=18 if is_fast else -8)
        fight.ease(0.6)
