"""The hangar's picture: the helicopter as it is fitted, and what the chosen upgrade would add."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from components.seats import Rect
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.modes.heli.campaign import TOP_LEVEL
from game.modes.heli.fittings import fitting, fittings
from game.modes.heli.missions import heli_tuning
from game.world.machines.helicopter import helicopter
from game.world.mesh import Mesh, joined, unit

_WIDTH = 0.9
_ROOM = Rect(0.02, 0.02, 0.86, 0.52)
#: Where the floor meets the wall, and the middle of the turntable.
_FLOOR = 0.3
_TABLE = (0.45, 0.42)
_ZOOM = 0.053
_TILT = 14
_LIGHT = unit(np.array((-0.35, 0.75, 0.55)))
_EFFECTS = {
    "engine": ("{:.1f}", "times its weight in thrust"),
    "armour": ("{:.0f}", "points of armour"),
    "gun": ("{:g}", "damage a round"),
    "rockets": ("{:.0f}", "homing rockets, fired at armour"),
    "cabin": ("{:.0f}", "seats"),
}


@dataclass(frozen=True)
class HangarCard:
    #: Each upgrade and its level.
    levels: tuple[tuple[str, int], ...]
    chosen: str
    cash: int
    #: For how long the turntable has swung.
    age: float
    size = (_WIDTH, 0.8)


def level_cells(count: int) -> list[Rect]:
    step = _ROOM.width / count
    return [Rect(_ROOM.left + number * step + 0.004, 0.645, step - 0.008, 0.135) for number in range(count)]


@draw_card.register
def _draw(card: HangarCard, canvas: Canvas) -> None:
    _draw_room(canvas)
    turned = _model(card.levels, card.chosen).turned(118 + 16 * math.sin(card.age * 0.6)).turned(_TILT, "x")
    canvas.model(_lit(turned).scaled(_ZOOM, -_ZOOM, 1).moved(_TABLE[0], _TABLE[1] - 2.1 * _ZOOM))
    cash = f"Cash: {card.cash}"
    width = canvas.width_of(cash, 0.036) + 0.04
    canvas.panel(Rect(0.035, 0.035, width, 0.06), theme.INK)
    canvas.text(cash, 0.055, 0.065, 0.036, theme.ACCENT)
    _draw_effect(canvas, card.chosen, dict(card.levels)[card.chosen])
    for cell, (name, level) in zip(level_cells(len(card.levels)), card.levels, strict=True):
        _draw_level(canvas, cell, name, level, name == card.chosen)


def _draw_room(canvas: Canvas) -> None:
    canvas.panel(_ROOM, (0.27, 0.35, 0.48, 1))
    for rib in range(1, 9):
        rect = Rect(_ROOM.left + rib * _ROOM.width / 9 - 0.003, _ROOM.top, 0.006, _FLOOR - _ROOM.top)
        canvas.panel(rect, (0.22, 0.29, 0.41, 1), 0.001)
    floor = _ROOM._replace(top=_FLOOR, height=_ROOM.top + _ROOM.height - _FLOOR)
    canvas.panel(floor, (0.53, 0.58, 0.65, 1))
    canvas.panel(floor._replace(height=0.02), (0.18, 0.24, 0.35, 1), 0.001)
    x, y = _TABLE
    for radius, colour in (
        (0.39, theme.ACCENT),
        (0.372, (0.68, 0.72, 0.78, 1)),
        (0.2, (0.05, 0.1, 0.19, 0.2)),
    ):
        angles = [step * math.tau / 40 for step in range(40)]
        canvas.polygon(
            [(x + radius * math.cos(at), y + 0.25 * radius * math.sin(at)) for at in angles], colour
        )


def _draw_effect(canvas: Canvas, name: str, level: int) -> None:
    figure, meaning = _EFFECTS[name]
    upgrade = heli_tuning().upgrades[name]
    parts = [(figure.format(upgrade.at(level)), theme.TEXT)]
    if level < TOP_LEVEL:
        after = (figure.format(upgrade.at(level + 1)), theme.GOOD)
        parts = [("From", theme.MUTED), *parts, ("to", theme.MUTED), after]
    parts.append((meaning, theme.MUTED))
    widths = [canvas.width_of(f"{text} ", 0.038) for text, _ in parts]
    left = (_WIDTH - sum(widths)) / 2
    for (text, colour), width in zip(parts, widths, strict=True):
        canvas.text(text, left, 0.595, 0.038, colour)
        left += width


def _draw_level(canvas: Canvas, cell: Rect, name: str, level: int, is_chosen: bool) -> None:
    canvas.panel(cell, theme.ROW)
    if is_chosen:
        canvas.outline(cell, 0.004, theme.ACCENT)
    canvas.text(name.title(), cell.centre[0], cell.top + 0.042, 0.031, align="centre")
    step = (cell.width - 0.024) / TOP_LEVEL
    for number in range(TOP_LEVEL):
        pip = Rect(cell.left + 0.015 + number * step, cell.top + 0.082, step - 0.006, 0.022)
        canvas.panel(pip, theme.ACCENT if number < level else theme.INK, 0.006)
        if is_chosen and number == level:
            canvas.outline(pip, 0.003, theme.GOOD)


@lru_cache(maxsize=1)
def _model(levels: tuple[tuple[str, int], ...], chosen: str) -> Mesh:
    """The part that is on offer is green."""
    parts = [helicopter().whole(), *fittings(dict(levels))]
    if (level := dict(levels)[chosen]) < TOP_LEVEL:
        offered = fitting(chosen, level + 1)
        parts.append(
            Mesh(offered.corners, np.broadcast_to(theme.GOOD, offered.colours.shape), offered.normals)
        )
    return joined(parts).moved(z=-0.8)


def _lit(model: Mesh) -> Mesh:
    assert model.normals is not None
    colours = model.colours.copy()
    colours[..., :3] *= 0.62 + 0.5 * np.maximum(model.normals @ _LIGHT, 0)[..., None]
    return Mesh(model.corners, colours)
