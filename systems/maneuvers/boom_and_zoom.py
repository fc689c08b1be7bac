"""From above a slower enemy: dive on it, shoot, and climb away again before it can turn."""

from dataclasses import dataclass

from systems.maneuvers import Fight, Tactic


@dataclass
class Pass:
    is_over: bool = False


class BoomAndZoom(Tactic):
    def worth(self, fight: Fight) -> float:
        target = fight.target
        has_the_energy = target.energy < -250 and target.speed > 20
        return 0.88 if target.is_slower and has_the_energy and target.distance < 1200 else 0

    def fly(self, fight: Fight) -> None:
        target = fight.target
        attack = fight.state(Pass)
        if target.distance < 250 and target.off_nose > 45:
            attack.is_over = True
        elif fight.speed < fight.turning_speed or target.distance > 900:
            attack.is_over = False
        if attack.is_over:
            is_out_of_range = target.distance > 450
            fight.head(fight.nose, climb=50 if is_out_of_range else 10)
        else:
            fight.chase(target)
