"""Elevation files as they are downloaded: zipped, alone or with their neighbours, or gzipped."""

import gzip
import io
import re
import zipfile
from functools import partial
from pathlib import PurePosixPath

from game.errors import UserError, quoted
from game.files.text import MEGABYTE
from game.world.terrain.elevation import Elevation
from game.world.terrain.formats import KINDS, SIGNATURE_LENGTH, reader_for
from game.world.terrain.mosaic import mosaic
from game.world.terrain.sources import Source, sidecar_names

_MOST_TILES = 400
#: Unpacked. A gzip does not give its length, so it is held in memory whole.
_LONGEST_ZIP = 2000 * MEGABYTE
_LONGEST_GZIP = 300 * MEGABYTE
_ENCRYPTED = 1
#: ASTER and ALOS tiles come with layers that tell their quality.
_NO_HEIGHTS = re.compile(r"_(num|msk|stk)\.\w+$", re.IGNORECASE)


def read_zip(source: Source, encoding: str | None) -> Elevation:
    with zipfile.ZipFile(source.path) as archive:
        members = {member.filename: member for member in archive.infolist()}
        names = _tile_names(list(members))
        groups = [[members[own] for own in (name, *_beside(name)) if own in members] for name in names]
        if sum(member.file_size for group in groups for member in group) > _LONGEST_ZIP:
            raise UserError(f"unpacked, it is over the limit of {_LONGEST_ZIP // MEGABYTE:,} MB")

        def packed(member: zipfile.ZipInfo, *sidecars: zipfile.ZipInfo) -> Source:
            if member.flag_bits & _ENCRYPTED:
                raise UserError("it needs a password; unpack it first")
            name = PurePosixPath(member.filename).name
            beside = tuple(map(packed, sidecars))
            return Source(name, member.file_size, partial(archive.open, member), source.path, beside, True)

        tiles = (_read(packed(*group), encoding) for group in groups)
        return next(tiles) if len(groups) == 1 else mosaic(tiles, len(groups))


def read_gzip(source: Source, encoding: str | None) -> Elevation:
    with gzip.open(source.path) as file:
        data = file.read(_LONGEST_GZIP + 1)
    if len(data) > _LONGEST_GZIP:
        raise UserError(f"unpacked, it is over the limit of {_LONGEST_GZIP // MEGABYTE} MB; unpack it first")
    unpacked = Source(source.path.stem, len(data), partial(io.BytesIO, data), source.path, is_packed=True)
    return _read(unpacked, encoding)


def _beside(name: str) -> list[str]:
    folder, slash, own = name.rpartition("/")
    return [folder + slash + sidecar for sidecar in sidecar_names(own)]


def _tile_names(names: list[str]) -> list[str]:
    """Those of the likeliest kind. macOS packs a hidden twin beside each file."""
    shown = [name for name in names if not PurePosixPath(name).name.startswith(".")]
    for suffixes in KINDS:
        tiles = [name for name in shown if name.lower().endswith(suffixes) and not _NO_HEIGHTS.search(name)]
        if len(tiles) > _MOST_TILES:
            raise UserError(f"it holds {len(tiles):,} tiles, and the limit is {_MOST_TILES}")
        if tiles:
            return sorted(tiles)
    raise UserError("the archive holds no elevation file; a mesh or another archive must be unpacked first")


def _read(source: Source, encoding: str | None) -> Elevation:
    with source.open() as file:
        read = reader_for(source.suffix, file.read(SIGNATURE_LENGTH))
    try:
        if read is None or source.suffix == ".obj":
            raise UserError("no elevation file that can be read packed")
        return read(source, encoding)
    except UserError as error:
        raise UserError(f"{quoted(source.name)}: {error}") from None
