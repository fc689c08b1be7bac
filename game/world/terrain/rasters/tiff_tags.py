"""The few GeoTIFF tags that GDAL does not pass on as they are. Their numbers are the OGC standard's."""

from collections.abc import Mapping
from typing import IO, Any

from PIL.TiffImagePlugin import ImageFileDirectory_v2

MAP_UNIT_KEY = 3076
HEIGHT_UNIT_KEY = 4099
_KEYS = 34735
#: The names in the keys, and GDAL's own notes.
_TEXTS = (34737, 42112)
#: By signature. Pillow misreads a big-endian BigTIFF, so that is left out.
_HEADER_LENGTHS = {b"II*\0": 8, b"MM\0*": 8, b"II+\0": 16}


def tiff_tags(file: IO[bytes]) -> Mapping[int, Any]:
    """Empty for a file of another kind."""
    header = file.read(16)
    if header[:4] not in _HEADER_LENGTHS:
        return {}
    tags = ImageFileDirectory_v2(header[: _HEADER_LENGTHS[header[:4]]])
    file.seek(tags.next)
    tags.load(file)
    return tags


def geo_keys(tags: Mapping[int, Any]) -> dict[int, int]:
    numbers = tags.get(_KEYS, ())
    return dict(zip(numbers[4::4], numbers[7::4], strict=False))


def texts_in(tags: Mapping[int, Any]) -> list[bytes]:
    return [text.encode("latin-1") for text in map(tags.get, _TEXTS) if isinstance(text, str)]
