"""In waves: the radar, and an arrow to a jet that is out of sight."""

import esper

from components.flak import Jet
from components.motion import Pose, Velocity
from components.seats import Rect, Screen
from components.space import Vector
from components.view import Frame
from game.interface.hud.pointer import Pointer, screen_point
from game.interface.hud.radar import Contact, Radar
from game.interface.widgets import theme
from game.rendering.stage import Stage
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

#: In metres. Jets set out from about this far.
_RADAR_REACH = 2100
_RADAR_SIDE = 0.28
#: The buttons at the right take this much of the screen's height, at a scale of 1.
_BUTTONS = 2 * MARGIN + 4 * BUTTON + 4 * GAP


def contacts(gun: Vector) -> list[Contact]:
    """A threat is an attacker that has yet to pass."""
    return [
        Contact(pose.position, velocity.linear, jet.attacks and velocity.linear.dot(gun - pose.position) > 0)
        for _, (jet, pose, velocity) in esper.get_components(Jet, Pose, Velocity)
    ]


def radar_place(screen: Screen) -> Rect:
    """At the right, between the buttons above and those below."""
    scale = hud_scale(screen.aspect, screen.ui_scale)
    side = min(_RADAR_SIDE * scale, 1 - _BUTTONS * scale)
    return Rect(screen.aspect - MARGIN * scale - side, (MARGIN + BUTTON + GAP) * scale, side, side)


class Threats:
    def __init__(self, stage: Stage) -> None:
        self._jets: list[Contact] = []
        self.radar = Radar(stage, _RADAR_REACH, lambda: self._jets)
        self._to_threat = Pointer(stage, theme.THREAT, reach=0.34)
        self._to_jet = Pointer(stage, theme.TEXT, reach=0.34)

    def show(self, frame: Frame, screen: Screen, gun: Pose) -> None:
        self._jets = contacts(gun.position)
        self.radar.show(frame, radar_place(screen), gun)
        self._to_threat.hide()
        self._to_jet.hide()
        wanted = [jet for jet in self._jets if jet.threat] or self._jets
        if wanted and not any(_is_in_sight(frame, jet.place) for jet in wanted):
            nearest = min(wanted, key=lambda jet: (jet.place - gun.position).length())
            (self._to_threat if nearest.threat else self._to_jet).point(frame, nearest.place)


def _is_in_sight(frame: Frame, place: Vector) -> bool:
    """Well within the screen, where the HUD does not hide it."""
    point = screen_point(frame, place)
    return point is not None and Rect(0.1 * frame.aspect, 0.1, 0.8 * frame.aspect, 0.8).contains(*point)
