"""Too fast to follow a turn: climb above it, which trades the speed for height, and come down behind."""

from systems.maneuvers import Fight, Tactic


class HighYoYo(Tactic):
    message = "High yo-yo"

    def worth(self, fight: Fight) -> float:
        target = fight.target
        is_too_fast = fight.speed > 1.3 * fight.turning_speed
        is_turning = target.distance < 700 and target.off_nose > 30
        return 0.65 if is_too_fast and is_turning and target.above > -250 else 0

    def fly(self, fight: Fight) -> None:
        fight.head(fight.target.position - fight.position, climb=35)
