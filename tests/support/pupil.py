"""A pupil who cannot see out, and only does what the HUD's words say, a moment after reading them."""

from collections import deque

from components.commands import Axis, Hold, Press


class Pupil:
    """With the assist on."""

    def __init__(self, round_, reaction_seconds=0.3, push=0.25):
        self.round = round_
        self.read = deque([""], maxlen=round(reaction_seconds * 60))
        self.push = push

    def __call__(self):
        self.read.append(self.round.trace()["objective"].lower())
        words = self.read[0]

        def told(*phrases):
            return any(phrase in words for phrase in phrases)

        throttle = 0.5 * (told("more power") - told("less power")) + told("full") - 2 * told("close")
        commands = [
            Axis("stick_x", self.push * (told("right") - told("left"))),
            Axis("stick_y", self.push * (told("nose down") - told("nose up", "ease back", "climb"))),
            Axis("throttle_rate", max(throttle, -1)),
            Hold("brake", told("brake")),
        ]
        if told("flaps") and self.round.clock.ticks % 60 == 0:
            commands.append(Press("flaps_down"))
        return commands
