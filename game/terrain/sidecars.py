"""The files beside a raster that say where it lies, or which of it is void."""

from pathlib import PurePath


def sidecar_names(name: str) -> list[str]:
    """Every name that one may have, with its suffix in either letter case."""
    stem, suffix = PurePath(name).stem, PurePath(name).suffix.lower()
    world_files = (f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld")
    endings = [(stem, ending) for ending in (*world_files, ".prj", ".hdr")]
    endings += [(name, ".aux.xml"), (name, ".msk")]
    return [start + spelling for start, ending in endings for spelling in (ending, ending.upper())]
