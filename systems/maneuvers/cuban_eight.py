"""A figure 8 on its side: two part loops, joined by diving lines with half a roll on each."""

from systems.maneuvers import ManeuverSystem, hold, pull, roll


class CubanEight(ManeuverSystem):
    name = "cuban_eight"
    message = "Cuban eight"
    duration = 20
    key = "9"
    height_needed = 20

    # The lines are as long as it takes to lose the height that each loop gained.
    line = (hold(0.32), roll(180, share=1.6), hold(0.33))
    segments = (pull(225, share=5.9), *line, pull(270, share=7), *line, pull(45, share=1.58))
