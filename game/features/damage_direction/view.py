"""Red arcs about the middle of the screen: at the top for a hit from ahead, at the bottom for behind."""

from components.hits import HitsTaken
from components.seats import Screen
from components.space import attitude_of
from components.view import Frame
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage, View
from systems.combat.hits import MOST_HITS
from systems.seats.layout import hud_scale

_SECONDS = 2.5
_RADIUS = 0.2
_HALF_ANGLE = 22


class DamageArcs:
    """Each is drawn once, and then only turned and faded."""

    def __init__(self, stage: Stage) -> None:
        self.arcs = [Canvas(stage.window, stage.hud) for _ in range(MOST_HITS)]

    def show(self, frame: Frame, screen: Screen, taken: HitsTaken) -> None:
        fresh = [hit for hit in taken.recent if frame.seconds - hit.second < _SECONDS]
        for arc in self.arcs[len(fresh) :]:
            arc.root.hide()
        for arc, hit in zip(self.arcs, fresh, strict=False):
            arc.root.show()
            arc.place(frame.aspect / 2, 0.5, hud_scale(screen.aspect, screen.ui_scale))
            arc.root.set_r(hit.bearing + attitude_of(frame.eye.orientation).yaw)
            arc.root.set_alpha_scale(min(_SECONDS - frame.seconds + hit.second, 1))
            if arc.is_stale():
                _draw(arc)


def _draw(arc: Canvas) -> None:
    with arc.redraw():
        for grow, colour in ((0.004, theme.TEXT), (0, theme.THREAT)):  # Outlined, to show against anything.
            half = _HALF_ANGLE + grow * 250
            arc.arc(0, 0, _RADIUS, 0.02 + 2 * grow, colour, -half, half)
            arc.arrow(0, -_RADIUS - 0.022, 0.032 + 2 * grow, 0, colour)


def _show(stage: Stage) -> None:
    stage.display(DamageArcs(stage).show, Frame, Screen, HitsTaken)


VIEW = View(hud=_show, replay_hud=_show)
