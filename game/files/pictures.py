"""Saves pictures."""

from pathlib import Path

import numpy as np
from panda3d.core import PNMFileTypeRegistry, PNMImage, StringStream

from components.terrain import Floats
from game.errors import UserError
from game.files.saved import writing

_SUFFIXES = (".png", ".jpg", ".jpeg")

#: Rows of RGB, top row first.
type Pixels = np.ndarray[tuple[int, int, int], np.dtype[np.uint8]]


def check_picture_path(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise UserError(f"{path}: a picture's name must end in .png or .jpg")


def image_of(colours: Floats) -> PNMImage:
    """From rows of RGBA, top row first."""
    rows, columns, _ = colours.shape
    pixels = (np.clip(colours[..., :3], 0, 1) * 255 + 0.5).astype(np.uint8)
    image = PNMImage()
    image.read(StringStream(b"P6 %d %d 255\n" % (columns, rows) + pixels.tobytes()), "image.ppm")
    return image


def encoded(image: PNMImage, suffix: str) -> bytes:
    stream = StringStream()
    image.remove_alpha()
    image.write(stream, "", PNMFileTypeRegistry.get_global_ptr().get_type_from_extension(suffix.lower()[1:]))
    return stream.data


def save_picture(image: PNMImage, path: Path) -> None:
    """Written by Python, not Panda3D, which would print its own errors and garble some folder names."""
    check_picture_path(path)
    with writing(path):
        path.write_bytes(encoded(image, path.suffix))
