"""Draws every icon and the splash screen into assets/icons: `.venv/bin/python packaging/icons/draw.py`."""

import cmath
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.files.folders import FONT, ICONS
from game.interface.widgets import theme

#: 48, 72, 96, 144 and 192 are Android's five densities; the others are for desktops and stores.
SIZES = (16, 32, 48, 72, 96, 128, 144, 192, 256, 512)
_CANVAS = 1536
_ZENITH = (24, 96, 208)
_HORIZON = (150, 214, 250)
_RED = "#e5372b"
_DARK_RED = "#b8241d"
_WHITE = "#f7f7f4"
_NAVY = "#17264a"

#: Points are complex numbers, so that a product turns and scales a shape. The emblem spans 0 to 1 + 1j.
type Outline = NDArray[np.complexfloating]


def _mirrored(*half: complex) -> Outline:
    return np.array([*half, *np.conjugate(half[::-1])])


#: The aircraft from above, nose along the real axis.
_AIRCRAFT = (
    (_mirrored(0.44, 0.3 + 0.94j, 0.22 + 1j, 0.04 + 1j, -0.12), _WHITE),
    (np.array([0.34 + 0.68j, 0.3 + 0.94j, 0.22 + 1j, 0.04 + 1j, -0.012 + 0.68j]), _RED),
    (np.array([0.34 - 0.68j, 0.3 - 0.94j, 0.22 - 1j, 0.04 - 1j, -0.012 - 0.68j]), _RED),
    (_mirrored(-0.6, -0.74 + 0.4j, -0.92 + 0.4j, -0.94), _WHITE),
    (_mirrored(0.9, 0.76 + 0.12j, 0.5 + 0.16j, -0.1 + 0.14j, -1 + 0.025j), _RED),
    (np.array([0.9, 0.76 + 0.12j, 0.5 + 0.16j, -0.1 + 0.14j, -1 + 0.025j, -1]), _DARK_RED),
    (_mirrored(0.36, 0.24 + 0.085j, -0.04 + 0.085j, -0.24), _NAVY),
    (_mirrored(0.83, 0.82 + 0.34j, 0.785 + 0.34j, 0.775), _NAVY),
)
_LAND = (
    (np.array([0.84j, 0.2 + 0.76j, 0.42 + 0.86j, 0.7 + 0.7j, 1 + 0.85j, 1 + 1j, 1j]), "#3f8f6b"),
    (np.array([0.7 + 0.7j, 1 + 0.85j, 1 + 1j, 0.62 + 1j]), "#2f7660"),
    (np.array([0.92j, 0.36 + 0.85j, 0.72 + 0.94j, 1 + 0.9j, 1 + 1j, 1j]), "#74bd4f"),
)


def emblem() -> Image.Image:
    """The one source: an aircraft going over the top of a wingover."""
    sky = np.linspace(_ZENITH, _HORIZON, _CANVAS).astype(np.uint8)
    picture = Image.fromarray(np.repeat(sky[:, None], _CANVAS, axis=1))
    pen = ImageDraw.Draw(picture)

    def fill(outline: Outline, colour: str) -> None:
        pen.polygon([(point.real, point.imag) for point in outline * _CANVAS], colour)

    circle = np.exp(np.linspace(0, 2j * np.pi, 90))
    fill(0.23 + 0.22j + 0.085 * circle, "#ffc238")
    place = 0.585 + 0.385j
    heading = cmath.exp(-0.42j)
    tail = place - 0.3 * heading
    along = np.linspace(0, 1, 80)
    bend = tail - 0.2 * heading
    curve = [(1 - t) ** 2 * tail + 2 * t * (1 - t) * bend + t**2 * (0.15 + 0.95j) for t in along.tolist()]
    smoke: Outline = np.array(curve)
    course = np.gradient(smoke)
    widths = 0.012 + 0.06 * along
    sideways = course * (1j * widths / np.abs(course))
    fill(np.concatenate([smoke + sideways, (smoke - sideways)[::-1]]), "#eef7ff")
    for outline, colour in _LAND:
        fill(outline, colour)
    for part, colour in _AIRCRAFT:
        fill(place + part * heading * 0.3, colour)
    mask = Image.new("L", picture.size)
    margin = _CANVAS // 32
    ImageDraw.Draw(mask).rounded_rectangle((margin, margin, *[_CANVAS - margin] * 2), _CANVAS // 5, 255)
    picture.putalpha(mask)
    return picture


def splash(source: Image.Image) -> Image.Image:
    """Square, on the interface's own background, so that it suits a screen of any shape."""
    picture = Image.new("RGB", (1024, 1024), tuple(round(255 * part) for part in theme.INK[:3]))
    badge = source.resize((440, 440), Image.Resampling.LANCZOS)
    picture.paste(badge, (292, 200), badge)
    ImageDraw.Draw(picture).text((512, 730), "Wingover", "white", ImageFont.truetype(FONT, 120), "mm")
    return picture


def draw_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    source = emblem()
    for size in SIZES:
        source.resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png", optimize=True)
    # Panda3D reads a window's icon on Windows only from an .ico of plain bitmaps.
    source.save(folder / "window.ico", sizes=[(16, 16), (32, 32), (48, 48)], bitmap_format="bmp")
    splash(source).save(folder / "splash.png", optimize=True)


if __name__ == "__main__":
    draw_all(ICONS)
