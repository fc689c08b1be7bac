"""A file to read ground from, on disk or in an archive, with the sidecars that describe it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import IO, Self


@dataclass(frozen=True)
class Source:
    name: str
    length: int
    open: Callable[[], IO[bytes]]
    #: The file on disk that it is, or is packed in.
    path: Path
    sidecars: tuple["Source", ...] = ()
    is_packed: bool = False

    @classmethod
    def on_disk(cls, path: Path, *sidecars: Path) -> Self:
        beside = tuple(map(cls.on_disk, sidecars))
        return cls(path.name, path.stat().st_size, lambda: path.open("rb"), path, beside)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    def read(self) -> bytes:
        with self.open() as file:
            return file.read(self.length)


def sidecar_names(name: str) -> list[str]:
    """Every name that one may have, with its suffix in either letter case."""
    stem = PurePath(name).stem
    suffix = PurePath(name).suffix.lower()
    world_files = (f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld")
    endings = [(stem, ending) for ending in (*world_files, ".prj", ".hdr")]
    endings += [(name, ".aux.xml"), (name, ".msk")]
    return [start + spelling for start, ending in endings for spelling in (ending, ending.upper())]
