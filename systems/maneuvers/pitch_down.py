"""The mirror image of `pitch_up`."""

from systems.maneuvers.pitch_up import PitchUp


class PitchDown(PitchUp):
    name = "pitch_down"
    message = "Pitching down"

    rise = -PitchUp.rise
    pitch = -PitchUp.pitch
