"""What a file's numbers mean: metres, feet, brightness, or heights packed into colours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats
from game.errors import UserError
from game.world.terrain.elevation import Elevation

FOOT = 0.3048
#: No place on Earth is higher or deeper, in metres.
HIGHEST = 9000
DEEPEST = -11_500
#: Metres in a unit.
LENGTHS = {"metres": 1, "feet": FOOT}
#: The height of black, and the metres in a step of blue. A step of green is 256 of those, and of red 65,536.
PACKINGS = {"terrain-rgb": (-10_000, 0.1), "terrarium": (-32_768, 1 / 256)}
ENCODINGS = (*LENGTHS, "brightness", *PACKINGS)
#: How much red, green and blue count toward brightness, as in ITU-R BT.601.
_LUMA = (0.299, 0.587, 0.114)
#: Channels further apart than this share of white are colour, and no flaw of compression.
_LEAST_COLOUR = 0.06


def from_pixels(pixels: NDArray[Any], encoding: str | None, blue_first: bool = False) -> Elevation:
    """Grey or colour, and perhaps alpha. What is fully transparent is a void."""
    order = -1 if blue_first else 1
    colours = pixels[..., : 3 if pixels.shape[2] > 2 else 1]
    if encoding in PACKINGS:
        elevation = Elevation(_unpacked(colours[..., ::order], encoding))
    elif encoding in LENGTHS:
        elevation = Elevation(_grey(colours, _LUMA[::order]) * np.float32(LENGTHS[encoding]))
    else:
        heights = _grey(colours, _LUMA[::order])
        heights /= np.iinfo(pixels.dtype).max
        elevation = _doubting_colour(Elevation(heights, in_metres=False), colours[..., ::order])
    if pixels.shape[2] % 2 == 0 and pixels[..., -1].any():  # Some programs leave all of the alpha at 0.
        elevation.heights[pixels[..., -1] == 0] = np.nan
    return elevation


def from_numbers(heights: Floats, kind: np.dtype[Any], encoding: str) -> Elevation:
    """One band that was stored as `kind`, read as the user has said. `heights` is changed."""
    if encoding in PACKINGS:
        raise _needs_colour(encoding)
    if encoding in LENGTHS:
        heights *= LENGTHS[encoding]
        return Elevation(heights)
    heights /= np.iinfo(kind).max if kind.kind in "iu" else max(np.fmax.reduce(heights, axis=None), 1)
    return Elevation(heights, in_metres=False)


def _grey(colours: NDArray[Any], weights: tuple[float, ...]) -> Floats:
    grey = colours[..., 0].astype(np.float32)
    for channel in range(1, colours.shape[2]):  # As differences, so that grey stays exact.
        grey += np.subtract(colours[..., channel], colours[..., 0], dtype=np.float32) * weights[channel]
    return grey


def _needs_colour(encoding: str) -> UserError:
    return UserError(f"encoding={encoding} needs red, green and blue of 8 bits each, and it has none")


def _unpacked(rgb: NDArray[Any], encoding: str) -> Floats:
    if rgb.shape[2] != 3 or rgb.dtype != np.uint8:
        raise _needs_colour(encoding)
    heights = _packed_heights(rgb, encoding)
    if np.isnan(heights).all():
        raise UserError(f"its colours are no heights on Earth under encoding={encoding}")
    return heights


def _packed_heights(rgb: NDArray[Any], encoding: str) -> Floats:
    black, step = PACKINGS[encoding]
    steps = rgb[..., 0] * np.int32(65_536) + rgb[..., 1] * np.int32(256) + rgb[..., 2]
    heights = (steps + round(black / step)).astype(np.float32) / np.float32(1 / step)
    heights[(steps == 0) | (heights < DEEPEST) | (heights > HIGHEST)] = np.nan  # Tiles mark voids so.
    return heights


def _doubting_colour(elevation: Elevation, rgb: NDArray[Any]) -> Elevation:
    sample = rgb[:: len(rgb) // 256 + 1, :: rgb.shape[1] // 256 + 1]
    if np.ptp(sample, axis=2).max() <= _LEAST_COLOUR * np.iinfo(rgb.dtype).max:
        return elevation
    fitting = [name for name in PACKINGS if np.isnan(_packed_heights(sample, name)).mean() < 0.2]
    advice = " or ".join(f"encoding={name}" for name in fitting or PACKINGS)
    return elevation.assuming(
        f"its colours are read as brightness; if they are packed heights, use --set {advice}", "encoding"
    )
