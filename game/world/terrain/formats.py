"""The kinds of elevation file, and how each is recognised."""

from collections.abc import Callable
from functools import partial

from game.world.terrain.elevation import Elevation, library
from game.world.terrain.height_maps import RAW_TYPES, read_picture, read_png, read_raw
from game.world.terrain.sources import Source
from game.world.terrain.srtm import read_tile
from game.world.terrain.wavefront import read_mesh

#: It takes the `encoding` option too.
type Reader = Callable[[Source, str | None], Elevation]

NAMES = "SRTM, GeoTIFF, ASCII grid, XYZ, BIL, DTED, PNG, BMP, JPEG, raw heights or OBJ"
#: How much of a file's start `reader_for` needs.
SIGNATURE_LENGTH = 5


def _through_gdal(source: Source, encoding: str | None, driver: str, name: str) -> Elevation:
    library("rasterio", "rasterio", name)
    from game.world.terrain.rasters.reading import read_raster

    return read_raster(source, encoding, driver)


def _picture(source: Source, encoding: str | None, read: Reader, driver: str) -> Elevation:
    """The pixels are the same in every build. Only a world file needs GDAL."""
    elevation = read(source, encoding)
    if not source.sidecars:
        return elevation
    try:
        from game.world.terrain.rasters.placing import place_picture
    except ImportError:
        ignored = source.sidecars[0].name
        return elevation.assuming(f"this build cannot read {ignored}; --set width=M gives its size", "width")
    return place_picture(elevation, source, driver)


_TIFF = partial(_through_gdal, driver="GTiff", name="TIFF")
_ASCII_GRID = partial(_through_gdal, driver="AAIGrid", name="ASCII grids")
_PNG = partial(_picture, read=read_png, driver="PNG")
_JPEG = partial(_picture, read=read_picture, driver="JPEG")
_BMP = partial(_picture, read=read_picture, driver="BMP")
_BY_SIGNATURE: dict[tuple[bytes, ...], Reader] = {
    (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"): _TIFF,
    (b"ncols", b"NCOLS"): _ASCII_GRID,
    (b"\x89PNG",): _PNG,
    (b"\xff\xd8\xff",): _JPEG,
    (b"BM",): _BMP,
}
#: These have no signature, and their first heights may look like another kind's.
_BY_SUFFIX: dict[str, Reader] = {
    ".hgt": read_tile,
    ".asc": _ASCII_GRID,
    ".xyz": partial(_through_gdal, driver="XYZ", name="XYZ"),
    **dict.fromkeys((".bil", ".flt"), partial(_through_gdal, driver="EHdr", name="BIL")),
    **dict.fromkeys((".dt0", ".dt1", ".dt2"), partial(_through_gdal, driver="DTED", name="DTED")),
    **dict.fromkeys(RAW_TYPES, read_raw),
    ".obj": read_mesh,
}
#: The suffixes of each kind, the likeliest to hold heights first: a picture may be a mere preview.
KINDS = (
    (".hgt",),
    (".tif", ".tiff"),
    (".bil", ".flt"),
    (".dt0", ".dt1", ".dt2"),
    (".asc",),
    (".xyz",),
    tuple(RAW_TYPES),
    (".png",),
    (".bmp", ".jpg", ".jpeg"),
)


def reader_for(suffix: str, start: bytes) -> Reader | None:
    signed = next((read for marks, read in _BY_SIGNATURE.items() if start.startswith(marks)), None)
    return _BY_SUFFIX.get(suffix, signed)
