"""In the classic round: what can be heard, shown.

It tells what two ears would: how loud a sound is at each, and from its pitch whether a jet is closing.
It does not tell ahead from behind, or how high, so the gunner must still find the jet.
"""

import math
from typing import NamedTuple

import esper

from components.effects import EFFECT_WIDTH, Effects
from components.flak import Jet
from components.motion import Pose, Velocity
from components.scoring import Score
from components.seats import Rect, Screen
from components.space import Vector, clamp
from components.view import Frame
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from systems.seats.layout import MARGIN, hud_scale
from systems.view.sound import heard_at

BARS = 5
#: Metres at which a sound lights all the bars. It loses one for each doubling.
_LOUDEST_RANGE = 160
#: A sound is to one side once it is this far round, as the sine of the angle.
_ASIDE = 0.35
_BANG_SECONDS = 1.5
_BANGS = {"explosion": "Explosion", "splash": "Splash"}
_WIDTH = 0.44
_HEIGHT = 0.085


class Caption(NamedTuple):
    sound: str
    direction: str
    #: The bars that are lit for each ear.
    left: int
    right: int


def caption_of(sound: str, offset: Vector) -> Caption:
    """`offset` is in the listener's frame."""
    distance = max(offset.length(), 1)
    bars = round(clamp(BARS - math.log2(distance / _LOUDEST_RANGE), 1, BARS))
    pan = offset.x / distance
    if abs(pan) < _ASIDE:
        return Caption(sound, "ahead or behind", bars, bars)
    far_ear = min(int(bars * (1 - abs(pan))), bars - 1)
    if pan < 0:
        return Caption(sound, "to the left", bars, far_ear)
    return Caption(sound, "to the right", far_ear, bars)


def heard(frame: Frame, effects: Effects) -> Caption | None:
    """A bang while it lasts, or else the nearest jet."""
    for kind, name in _BANGS.items():
        if rows := effects.recent.get(kind):
            x, y, z, second, _ = rows[-EFFECT_WIDTH:]
            if frame.seconds - second < _BANG_SECONDS:
                return caption_of(name, heard_at(frame, Vector(x, y, z)))
    jets = [
        (pose.position, speed.linear) for _, (_, pose, speed) in esper.get_components(Jet, Pose, Velocity)
    ]
    if not jets:
        return None
    place, motion = min(jets, key=lambda jet: (jet[0] - frame.eye.position).length())
    closing = motion.dot(frame.eye.position - place) > 0
    return caption_of("Jet closing" if closing else "Jet leaving", heard_at(frame, place))


class SoundCaptions:
    def __init__(self, stage: Stage, raised: float = 0) -> None:
        """`raised` leaves room below it, as for a replay's timeline."""
        self.canvas = Canvas(stage.window, stage.hud)
        self.raised = raised

    def show(self, frame: Frame, screen: Screen, effects: Effects) -> None:
        canvas = self.canvas
        scale = hud_scale(screen.aspect, screen.ui_scale)
        caption = heard(frame, effects)
        if not canvas.is_stale(caption, scale):
            return
        # On a narrow screen it moves right, to clear the gauges.
        x = max(frame.aspect / 2, (0.4 + _WIDTH / 2) * scale)
        canvas.place(x, 1 - (MARGIN + self.raised + _HEIGHT / 2) * scale, scale)
        with canvas.redraw():
            if caption:
                _draw_caption(canvas, caption)


def _draw_caption(canvas: Canvas, caption: Caption) -> None:
    canvas.panel(Rect(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT), theme.GLASS)
    canvas.text(caption.sound, 0, -0.017, 0.032, align="centre")
    canvas.text(caption.direction, 0, 0.02, 0.027, theme.ACCENT, "centre")
    for side, lit in ((-1, caption.left), (1, caption.right)):
        for bar in range(BARS):
            height = 0.02 + 0.011 * bar if bar < lit else 0.008
            rect = Rect(side * (0.132 + 0.017 * bar) - 0.005, -height / 2, 0.01, height)
            canvas.panel(rect, theme.ACCENT if bar < lit else theme.FADED, 0.004)


class JetTally:
    """A tick or a cross for each jet so far: the chime for a kill, or the groan as one gets away."""

    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud)

    def show(self, screen: Screen, score: Score) -> None:
        canvas = self.canvas
        scale = hud_scale(screen.aspect, screen.ui_scale)
        if not canvas.is_stale(tuple(score.results), scale):
            return
        canvas.place(screen.aspect / 2, 0.111 * scale, scale)
        with canvas.redraw():
            for number in range(score.total):
                x = (number - (score.total - 1) / 2) * 0.048
                if number < len(score.results):
                    icons.verdict(canvas, x, 0, 0.02, score.results[number])
                else:
                    canvas.disc(x, 0, 0.012, theme.GLASS)
