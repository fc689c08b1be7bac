"""Pictures and raw grids as ground. The top is north."""

import math
import struct
import warnings

import numpy as np
from panda3d.core import PNMImage, StringStream, Texture

from components.terrain import Floats
from game.errors import UserError
from game.platform import silenced
from game.world.terrain.elevation import MOST_SAMPLES, Elevation, check_grid, library
from game.world.terrain.encodings import from_numbers, from_pixels
from game.world.terrain.sources import Source

_LONGEST_PNG = 9 * MOST_SAMPLES
#: The types that a raw file's samples may have. No length makes a square of both 16 and 8 bits.
RAW_TYPES = {".r16": ("<u2",), ".raw": ("<u2", "u1"), ".r8": ("u1",), ".r32": ("<f4",)}


def read_png(source: Source, encoding: str | None) -> Elevation:
    """Through Panda3D, which every build has. Pillow would cut 16-bit colour to 8."""
    with source.open() as file:
        header = file.read(26)
        columns, rows, bits, colour_type = struct.unpack(">16xIIBB", header)
        check_grid(rows, columns)
        data = header + file.read(min(source.length, _LONGEST_PNG))
    clear = None
    # Panda3D misreads grey of 2 or 4 bits that names a transparent shade, so that chunk is taken out.
    if colour_type == 0 and bits < 8 and (at := data.find(b"\0\0\0\2tRNS", 0, data.find(b"IDAT"))) > 0:
        clear = data[at + 9] / (2**bits - 1)
        data = data[:at] + data[at + 14 :]
    image = PNMImage()
    texture = Texture()
    with silenced():  # libpng prints its complaints.
        whole = b"IEND" in data and image.read(StringStream(data), "heights.png")
    if not whole:
        raise UserError("the PNG is cut short or damaged")
    texture.set_auto_texture_scale(0)
    texture.load(image)
    kind = np.uint16 if texture.get_component_width() == 2 else np.uint8
    # A texture is bottom row first, and blue before red.
    pixels = np.frombuffer(texture.get_ram_image(), kind).reshape(rows, columns, -1)[::-1]  # type: ignore[call-overload]
    elevation = from_pixels(pixels, encoding, blue_first=True)
    if clear is not None:
        elevation.heights[np.isclose(pixels[..., 0] / 255, clear, atol=0.01)] = np.nan
    return elevation


def read_picture(source: Source, encoding: str | None) -> Elevation:
    pictures = library("PIL.Image", "Pillow", "BMP or JPEG")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            source.open() as file,
            pictures.open(file, formats=["BMP", "JPEG"]) as image,
        ):
            check_grid(image.height, image.width)
            upright = library("PIL.ImageOps", "Pillow", "BMP or JPEG").exif_transpose(image)
    except pictures.DecompressionBombError:
        raise UserError(f"the picture is over the limit of {MOST_SAMPLES:,} samples") from None
    return from_pixels(np.atleast_3d(upright if upright.mode == "L" else upright.convert("RGBA")), encoding)


def read_raw(source: Source, encoding: str | None) -> Elevation:
    """Samples with no header, as terrain editors and game engines save them."""
    for kind in map(np.dtype, RAW_TYPES[source.suffix]):
        side = math.isqrt(source.length // kind.itemsize)
        if side**2 * kind.itemsize == source.length:
            break
    else:
        raise UserError(f"cut short, or not square: {source.length:,} bytes make no square of raw heights")
    check_grid(side, side)
    samples = np.frombuffer(source.read(), kind).reshape(side, side)
    # Unity offers either byte order. Ground read in the wrong one is noise.
    if kind == np.uint16 and 4 * _roughness(samples.byteswap()) < _roughness(samples):
        samples = samples.byteswap()
    heights = samples.astype(np.float32)
    heights[~(np.abs(heights) < 1e5)] = np.nan
    is_in_metres = kind.kind == "f" and (np.abs(heights) > 1).any()
    return from_numbers(heights, kind, encoding or ("metres" if is_in_metres else "brightness"))


def _roughness(samples: Floats) -> float:
    rows = samples[:: len(samples) // 64 + 1].astype(float)
    return float(np.abs(np.diff(rows)).mean() / max(np.ptp(rows), 1))
