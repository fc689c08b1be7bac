"""Red arcs about the middle of the screen: at the top for a hit from ahead, at the bottom for behind."""

import math

from components.hits import HitsTaken
from components.space import attitude_of
from components.view import Frame
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage, View
from systems.combat.hits import MOST_HITS

_SECONDS = 2.5
_RADIUS = 0.14
_HALF_ANGLE = 26


class DamageArcs:
    """Each is drawn once, and then only turned and faded."""

    def __init__(self, stage: Stage) -> None:
        self.arcs = [Canvas(stage.window, stage.hud) for _ in range(MOST_HITS)]

    def show(self, frame: Frame, taken: HitsTaken) -> None:
        fresh = [hit for hit in taken.recent if frame.seconds - hit.second < _SECONDS]
        for arc in self.arcs[len(fresh) :]:
            arc.root.hide()
        for arc, hit in zip(self.arcs, fresh, strict=False):
            arc.root.show()
            arc.place(frame.aspect / 2, 0.5)
            arc.root.set_r(hit.bearing + attitude_of(frame.eye.orientation).yaw)
            arc.root.set_alpha_scale(min(_SECONDS - frame.seconds + hit.second, 1))
            if arc.is_stale():
                _draw(arc)


def _draw(arc: Canvas) -> None:
    with arc.redraw():
        for grow, colour in ((0.004, theme.TEXT), (0, theme.THREAT)):  # Outlined, to show against anything.
            half = _HALF_ANGLE + math.degrees(grow / _RADIUS)
            arc.arc(0, 0, _RADIUS, 0.016 + 2 * grow, colour, -half, half)
            arc.arrow(0, -_RADIUS - 0.017, 0.026 + 2 * grow, 0, colour)


def _show(stage: Stage) -> None:
    stage.display(DamageArcs(stage).show, Frame, HitsTaken)


VIEW = View(hud=_show, replay_hud=_show)
