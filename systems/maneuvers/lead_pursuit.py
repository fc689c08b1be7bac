"""Point ahead of the target, where the shells will meet it. It is the way to shoot, and the way to close."""

from systems.maneuvers import Fight, Tactic


class LeadPursuit(Tactic):
    def worth(self, fight: Fight) -> float:
        target = fight.target
        has_a_shot = target.distance < 500 and target.off_nose < 25
        return 0.85 if has_a_shot else 0.5

    def fly(self, fight: Fight) -> None:
        target = fight.target
        fight.chase(target)
        if target.off_tail < 70 and target.off_nose < 40:  # Behind it: close to 120 m, and stay there.
            wanted = (target.distance - 120) / 4
            fight.throttle(1 + (wanted - target.closing) / 10)
