"""Bank and pitch together: a quarter turn to the left that gains height."""

from systems.maneuvers import ManeuverSystem, climb, turn


class ClimbingTurnLeft(ManeuverSystem):
    name = "climbing_turn_left"
    message = "Climbing turn left"
    duration = 5
    key = "1"

    segments = (turn(90, bank=40) & climb(35),)
