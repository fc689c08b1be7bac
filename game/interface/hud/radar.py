"""A radar scope, with the way that the player is looking at its top."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from components.motion import Pose
from components.seats import Rect
from components.space import Vector, attitude_of, bearing_of
from components.view import Frame
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point, polar
from game.rendering.stage import Stage

#: It is drawn at this size, in screen heights, and then fitted to its place.
_RADIUS = 0.15
_REFRESH_SECONDS = 0.1
#: The N lies inside the ring on which the blips that are out of range stay.
_NORTH_INSET = 0.038
#: A blip turns by so many degrees at a time, so that its shapes can be kept.
_COURSE_STEP = 10


class Contact(NamedTuple):
    place: Vector
    motion: Vector
    #: A threat lies on a red disc.
    threat: bool = False
    colour: theme.Colour = theme.TEXT


class Blip(NamedTuple):
    """A contact on a scope that has north at its top. Angles are in degrees clockwise from there."""

    bearing: float
    #: From 0 in the middle to 1 at the rim, where what is out of range stays.
    distance: float
    course: float


def blip_of(contact: Contact, centre: Vector, reach: float) -> Blip:
    offset = contact.place - centre
    return Blip(
        bearing_of(offset),
        min(math.hypot(offset.x, offset.z) / reach, 1),
        bearing_of(contact.motion),
    )


@cache
def _dart(steps: int) -> tuple[Point, ...]:
    corners = ((0.014, 0), (0.011, 145), (0.011, 215))
    return tuple(polar(0, 0, far, steps * _COURSE_STEP + turn) for far, turn in corners)


class Radar:
    """The blips are drawn ten times a second, and turned with the eye in every frame."""

    def __init__(self, stage: Stage, reach: float, contacts: Callable[[], Iterable[Contact]]) -> None:
        """`reach` is the range at the rim, in metres."""
        self.reach = reach
        self.contacts = contacts
        self._scope = Canvas(stage.window, stage.hud)
        self.blips = Canvas(stage.window, stage.hud)
        self._drawn_at = -math.inf

    def show(self, frame: Frame, rect: Rect, own: Pose) -> None:
        for canvas in (self._scope, self.blips):
            canvas.place(*rect.centre, rect.width / 2 / _RADIUS)
        half_view = round(math.degrees(math.atan(frame.aspect / 2 / frame.focal_length)))
        if self._scope.is_stale(half_view, rect):
            self._draw_scope(half_view)
        self.blips.root.set_r(attitude_of(frame.eye.orientation).yaw)
        if abs(frame.seconds - self._drawn_at) >= _REFRESH_SECONDS:
            self._drawn_at = frame.seconds
            self._draw_blips(own.position)

    def _draw_scope(self, half_view: float) -> None:
        canvas = self._scope
        with canvas.redraw():
            canvas.disc(0, 0, _RADIUS, theme.GLASS)
            view = [polar(0, 0, _RADIUS, half_view * step / 4) for step in range(-4, 5)]
            canvas.polygon([(0, 0), *view], (*theme.GOOD[:3], 0.2))
            for share in (1 / 3, 2 / 3):
                canvas.arc(0, 0, _RADIUS * share, 0.0018, (*theme.GOOD[:3], 0.4))
            canvas.arc(0, 0, _RADIUS, 0.004, theme.GOOD)
            canvas.disc(0, 0, 0.007, theme.ACCENT)

    def _draw_blips(self, centre: Vector) -> None:
        canvas = self.blips
        with canvas.redraw():
            canvas.text("N", 0, _NORTH_INSET - _RADIUS, 0.024, theme.GOOD, "centre")
            for contact in sorted(self.contacts(), key=lambda contact: contact.threat):
                blip = blip_of(contact, centre, self.reach)
                x, y = polar(0, 0, blip.distance * (_RADIUS - 0.012), blip.bearing)
                if contact.threat:
                    canvas.disc(x, y, 0.016, theme.THREAT)
                canvas.stamp(_dart(round(blip.course / _COURSE_STEP)), x, y, contact.colour)
