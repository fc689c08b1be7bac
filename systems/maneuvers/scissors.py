"""Side by side with an enemy: slow down and weave across its path, until it has gone by."""

from systems.maneuvers import Fight, Tactic


class Scissors(Tactic):
    def worth(self, fight: Fight) -> float:
        target = fight.target
        is_beside = target.distance < 170 and 55 < target.off_nose < 125
        goes_the_same_way = target.velocity.dot(fight.nose) > 0.5 * target.speed > 10
        can_fly_slower = not target.is_slower
        return 0.75 if is_beside and goes_the_same_way and can_fly_slower else 0

    def fly(self, fight: Fight) -> None:
        target = fight.target
        behind_it = target.position - target.velocity * 0.8
        fight.head(behind_it - fight.position, climb=18)
        fight.throttle(0.2 if fight.speed > 0.8 * fight.turning_speed else 1)
