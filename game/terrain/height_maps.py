"""Pictures as ground: brighter is higher, the top is north, and what is fully transparent is a void."""

import struct
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, StringStream, Texture

from game.engine.platform import silenced
from game.mistakes import Mistake
from game.terrain.elevation import MOST_SAMPLES, Elevation, check_grid, library

#: How much red, green and blue count toward brightness, as in ITU-R BT.601.
_LUMA = (0.299, 0.587, 0.114)
_LONGEST_PNG = 9 * MOST_SAMPLES


def read_png(path: Path) -> Elevation:
    """Through Panda3D, which every build has. Pillow would cut 16-bit colour to 8."""
    with path.open("rb") as file:
        header = file.read(26)
        columns, rows, bits, colour_type = struct.unpack(">16xIIBB", header)
        check_grid(rows, columns)
        data = header + file.read(min(path.stat().st_size, _LONGEST_PNG))
    clear = None
    # Panda3D misreads grey of 2 or 4 bits that names a transparent shade, so that chunk is taken out.
    if colour_type == 0 and bits < 8 and (at := data.find(b"\0\0\0\2tRNS", 0, data.find(b"IDAT"))) > 0:
        clear, data = data[at + 9] / (2**bits - 1), data[:at] + data[at + 14 :]
    image, texture = PNMImage(), Texture()
    with silenced():  # libpng prints its complaints.
        whole = b"IEND" in data and image.read(StringStream(data), "heights.png")
    if not whole:
        raise Mistake("the PNG is cut short or damaged")
    texture.set_auto_texture_scale(0)
    texture.load(image)
    kind = np.uint16 if texture.get_component_width() == 2 else np.uint8
    # A texture is bottom row first, and blue before red.
    pixels = np.frombuffer(texture.get_ram_image(), kind).reshape(rows, columns, -1)[::-1]  # type: ignore[call-overload]
    elevation = _brightness(pixels, _LUMA[::-1])
    if clear is not None:
        elevation.heights[np.isclose(elevation.heights, clear, atol=0.01)] = np.nan
    return elevation


def read_picture(path: Path) -> Elevation:
    pictures = library("PIL.Image", "Pillow", "BMP or JPEG")
    try:
        with warnings.catch_warnings(action="ignore"), pictures.open(path, formats=["BMP", "JPEG"]) as image:
            check_grid(image.height, image.width)
            upright = library("PIL.ImageOps", "Pillow", "BMP or JPEG").exif_transpose(image)
    except pictures.DecompressionBombError:
        raise Mistake(f"the picture is over the limit of {MOST_SAMPLES:,} samples") from None
    return _brightness(np.atleast_3d(upright if upright.mode == "L" else upright.convert("RGBA")), _LUMA)


def _brightness(pixels: NDArray[Any], weights: tuple[float, ...]) -> Elevation:
    channels = pixels.shape[2]
    heights = pixels[..., 0].astype(np.float32)
    if channels > 2:  # As differences, so that grey stays exact.
        for channel in (1, 2):
            heights += np.subtract(pixels[..., channel], pixels[..., 0], dtype=np.float32) * weights[channel]
    heights /= np.iinfo(pixels.dtype).max
    if channels % 2 == 0 and pixels[..., -1].any():  # Some programs leave all of the alpha at 0.
        heights[pixels[..., -1] == 0] = np.nan
    return Elevation(heights, in_metres=False)
