"""Too slow to gain on a turn: dive across the inside of it, which trades height for speed."""

from systems.maneuvers import Fight, Tactic


class LowYoYo(Tactic):
    message = "Low yo-yo"

    def worth(self, fight: Fight) -> float:
        target = fight.target
        is_too_slow = fight.speed < 0.9 * fight.turning_speed
        is_turning = target.distance < 900 and target.off_nose > 35
        return 0.65 if is_too_slow and is_turning and fight.height > 150 else 0

    def fly(self, fight: Fight) -> None:
        fight.head(fight.lead_on(fight.target), climb=-22)
