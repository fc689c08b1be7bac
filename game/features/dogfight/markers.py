"""Marks the other combatants: a sign over each, a box round the target, and arrows to those out of sight."""

import math

import esper

from components.combat import Health, Hull
from components.dogfight import FIGHTERS, Combatant
from components.motion import Pose, Velocity
from components.pilots import Team
from components.seats import Rect
from components.space import Vector
from components.view import Frame, Model
from game.interface.hud.pointer import marker_scale, screen_point, turn_to
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point, polar
from game.rendering.stage import Stage
from game.rounds.units import height_in
from systems.dogfight.steering import living_target
from systems.pilots import player_name

FRIEND: theme.Colour = (0.45, 0.78, 1, 1)
#: In screen heights: the least and the greatest half side of the box, and the circle that arrows lie on.
_BOX = (0.026, 0.2)
_ARROW_RADIUS = 0.27
#: An enemy is a threat within so many metres, while its path is within this cosine of the way here.
_THREAT_RANGE = 600
_THREAT_CONE = math.cos(math.radians(25))
_MOST_THREATS = 3
#: In screen heights: how far over an aircraft its sign floats, where there is a name tag to clear.
_OVER_TAG = 0.06
#: In metres. A target that is nearer, and in sight, has no words over it.
_LABELLED_FROM = 700


def on_screen(frame: Frame, place: Vector, margin: float = 0.04) -> Point | None:
    point = screen_point(frame, place)
    is_inside = point and margin < point[0] < frame.aspect - margin and margin < point[1] < 1 - margin
    return point if is_inside else None


def is_threat(enemy: int, own: Vector) -> bool:
    offset = own - esper.component_for_entity(enemy, Pose).position
    distance = offset.length()
    if distance > _THREAT_RANGE or esper.component_for_entity(enemy, Combatant).sort not in FIGHTERS:
        return False
    motion = esper.component_for_entity(enemy, Velocity).linear
    return motion.dot(offset) > _THREAT_CONE * distance * motion.length()


class Signs:
    """A diamond over an enemy, a roof over a friend, and a ring round either if the sortie is about it."""

    def __init__(self, stage: Stage) -> None:
        self.window = stage.window
        self.root = stage.hud.attach_new_node("signs")
        self._signs: dict[int, Canvas] = {}

    def show(self, frame: Frame, side: Team) -> None:
        target = living_target(frame.seat)
        signs = {}
        for entity, (combatant, _, team, model) in esper.get_components(Combatant, Health, Team, Model):
            if entity == frame.seat:
                continue
            sign = self._signs.pop(entity) if entity in self._signs else Canvas(self.window, self.root)
            signs[entity] = sign
            place = model.shown.position
            if entity == target or not (point := on_screen(frame, place, 0)):
                sign.root.hide()
                continue
            if sign.is_stale():
                _draw_sign(sign, team == side, combatant.is_objective)
            size = 3 * frame.focal_length / max((place - frame.eye.position).length(), 20)
            sign.root.show()
            rise = _OVER_TAG if player_name(entity) else 0.022
            sign.root.set_pos(point[0], rise + size - point[1], 0)
        for gone in self._signs.values():
            gone.root.remove_node()
        self._signs = signs


def _draw_sign(canvas: Canvas, is_friend: bool, is_objective: bool) -> None:
    colour = FRIEND if is_friend else theme.THREAT
    with canvas.redraw():
        if is_friend:
            for width, ink in ((0.008, theme.GLASS), (0.0045, colour)):
                canvas.line([(-0.011, 0.004), (0, -0.006), (0.011, 0.004)], width, ink)
        else:
            for size, ink in ((0.0125, theme.TEXT), (0.0095, colour)):
                canvas.polygon([polar(0, 0, size, degrees) for degrees in (0, 90, 180, 270)], ink)
        if is_objective:
            canvas.arc(0, 0, 0.018, 0.003, theme.ACCENT)


class TargetBox:
    """With its name, its range and its health. Out of sight, an arrow shows which way to turn."""

    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.root = stage.hud.attach_new_node("target")
        self._box = Canvas(stage.window, self.root)
        self._arrow = Canvas(stage.window, self.root)
        self._label = Canvas(stage.window, self.root)

    def show(self, frame: Frame, own: Pose) -> None:
        target = living_target(frame.seat)
        model = esper.try_component(target, Model) if target else None
        if model is None or not esper.has_component(frame.seat, Health):
            self.root.hide()
            return
        self.root.show()
        place = model.shown.position
        point = on_screen(frame, place, 0.07)
        (self._box if point else self._arrow).root.show()
        (self._arrow if point else self._box).root.hide()
        if point:
            radius = esper.component_for_entity(target, Hull).radius
            half = min(
                max(radius * frame.focal_length / (place - frame.eye.position).length(), _BOX[0]), _BOX[1]
            )
            self._draw_box(round(half / 0.006) * 0.006)
            self._box.place(*point)
            self._label.place(point[0], point[1] - half - 0.03, marker_scale(frame))
        else:
            degrees = turn_to(frame, place)
            _place_arrow(self._arrow, frame, degrees, theme.ACCENT)
            x, y = polar(frame.aspect / 2, 0.5, _ARROW_RADIUS * _arrow_zoom(frame), degrees)
            self._label.place(x, y + (0.07 if y < 0.5 else -0.07), marker_scale(frame))
        metres = (place - own.position).length()
        self._draw_label(target, None if point and metres < _LABELLED_FROM else metres)

    def _draw_box(self, half: float) -> None:
        canvas = self._box
        if not canvas.is_stale(half):
            return
        with canvas.redraw():
            for width, colour in ((0.007, theme.GLASS), (0.0038, theme.ACCENT)):
                icons.brackets(canvas, half, half, width, colour)

    def _draw_label(self, target: int, metres: float | None) -> None:
        """With no range it is only a bar, which hides nothing of the sight."""
        canvas = self._label
        health = esper.component_for_entity(target, Health)
        share = health.share
        text = ""
        if metres is not None:
            distance, unit = height_in(self.settings.units, metres)
            rounded = round(distance, -1 if distance < 1000 else -2)
            name = player_name(target) or esper.component_for_entity(target, Combatant).sort.title()
            text = f"{name}, {rounded} {unit}"  # A name may end in a number.
        if not canvas.is_stale(text, share):
            return
        width = max(canvas.width_of(text, 0.025), 0.174) if text else 0.06
        with canvas.redraw():
            if text:
                canvas.panel(Rect(-width / 2 - 0.008, -0.02, width + 0.016, 0.044), theme.GLASS, 0.01)
                canvas.text(text, 0, -0.003, 0.025, align="centre", room=width)
            canvas.panel(Rect(-width / 2, 0.013, width, 0.007), theme.GLASS)
            canvas.panel(Rect(-width / 2, 0.013, max(width * share, 0.007), 0.007), theme.THREAT)


class ThreatArrows:
    """For enemies that are out of sight with their guns coming to bear."""

    def __init__(self, stage: Stage) -> None:
        self._arrows = [Canvas(stage.window, stage.hud) for _ in range(_MOST_THREATS)]

    def show(self, frame: Frame, own: Pose, side: Team) -> None:
        places = [
            pose.position
            for entity, (_, team, pose) in esper.get_components(Health, Team, Pose)
            if team != side and is_threat(entity, own.position) and not on_screen(frame, pose.position)
        ]
        if not esper.has_component(frame.seat, Health):
            places = []
        for arrow in self._arrows[len(places) :]:
            arrow.root.hide()
        for arrow, place in zip(self._arrows, places, strict=False):
            arrow.root.show()
            _place_arrow(arrow, frame, turn_to(frame, place), theme.THREAT)


def _arrow_zoom(frame: Frame) -> float:
    """On a narrow screen the arrows close in, and leave room for the label."""
    return min((frame.aspect / 2 - 0.1) / _ARROW_RADIUS, 1)


def _place_arrow(canvas: Canvas, frame: Frame, degrees: float, colour: theme.Colour) -> None:
    """A threat's is a double chevron, within the target's, so that colour is not the only sign."""
    if canvas.is_stale():
        with canvas.redraw():
            if colour == theme.THREAT:
                for width, ink in ((0.012, theme.TEXT), (0.007, colour)):
                    for tip in (0.035 - _ARROW_RADIUS, 0.055 - _ARROW_RADIUS):
                        canvas.line([(-0.024, tip + 0.018), (0, tip), (0.024, tip + 0.018)], width, ink)
            else:
                for grow, ink in ((0.004, theme.INK), (0, colour)):
                    tip = -_ARROW_RADIUS - 0.036 - 3 * grow
                    base = -_ARROW_RADIUS + grow
                    canvas.polygon([(0, tip), (0.02 + 1.6 * grow, base), (-0.02 - 1.6 * grow, base)], ink)
                    stem = Rect(-0.007 - grow, -_ARROW_RADIUS - 0.002, 0.014 + 2 * grow, 0.024 + grow)
                    canvas.panel(stem, ink, 0.002)
    canvas.place(frame.aspect / 2, 0.5, _arrow_zoom(frame))
    canvas.root.set_r(degrees)
