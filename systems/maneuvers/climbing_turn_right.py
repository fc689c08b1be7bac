"""Bank and pitch together: a quarter turn to the right that gains height."""

from systems.maneuvers import ManeuverSystem, climb, turn


class ClimbingTurnRight(ManeuverSystem):
    name = "climbing_turn_right"
    message = "Climbing turn right"
    duration = 5
    key = "2"

    segments = (turn(-90, bank=40) & climb(35),)
