"""With an enemy about to shoot from behind: turn into it as hard as can be, and out of its plane."""

import math

from systems.maneuvers import Fight, Tactic


class BreakTurn(Tactic):
    message = "Break"

    def worth(self, fight: Fight) -> float:
        threat = fight.threat
        if threat and threat.distance < 550 and threat.off_nose > 80 and threat.off_tail > 155:
            return 0.9
        return 0

    def fly(self, fight: Fight) -> None:
        threat = fight.threat or fight.target
        jink = 30 * math.sin(2.2 * fight.seconds)  # A steady turn is easy to lead.
        fight.head(threat.position - fight.position, climb=jink - 8)
