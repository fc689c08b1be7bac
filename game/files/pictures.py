"""Saves pictures."""

from pathlib import Path

from panda3d.core import PNMFileTypeRegistry, PNMImage, StringStream

from game.mistakes import Mistake

_SUFFIXES = (".png", ".jpg", ".jpeg")


def check_picture_path(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise Mistake(f"{path}: a picture's name must end in .png or .jpg")


def save_picture(image: PNMImage, path: Path) -> None:
    """Written by Python, not Panda3D, which would print its own errors and garble some folder names."""
    check_picture_path(path)
    encoded = StringStream()
    image.remove_alpha()
    image.write(
        encoded, "", PNMFileTypeRegistry.get_global_ptr().get_type_from_extension(path.suffix.lower()[1:])
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.data)
    except OSError as error:
        raise Mistake(f"{path}: cannot be written: {error.strerror}") from error
