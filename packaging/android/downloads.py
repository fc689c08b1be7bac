"""Fetches the ready-made Panda3D wheels and bundletool, and keeps them for next time."""

import hashlib
import http.client
import os
import urllib.request
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError

#: Names a server that has the same files under the same names, to be asked in place of their makers'.
MIRROR_VARIABLE = "WINGOVER_DOWNLOAD_MIRROR"
MOST_MEGABYTES = 500
_PATIENCE_SECONDS = 60


class Source(NamedTuple):
    maker: str
    folder: str
    name: str
    #: Of the copy with which another Ursina game has run on Android. The makers publish none.
    known_sha256: str


SOURCES = {
    "arm64": Source(
        "Panda3D's maintainer",
        "https://rdb.name",
        "panda3d-1.11.0-cp313-cp313-android_arm64.whl",
        "7c72074c16224c1a9f3de8bdca10388ef5d573ae9b8bf368588d4bea1319fc03",
    ),
    "x86_64": Source(
        "Panda3D's maintainer",
        "https://rdb.name",
        "panda3d-1.11.0-cp313-cp313-android_x86_64.whl",
        "98c76ea46bc44284896f4c042f0d1e7fb3b2de1ab2d921629dea3f7b4aa88d0a",
    ),
    "bundletool": Source(
        "Google",
        "https://github.com/google/bundletool/releases/download/1.18.3",
        "bundletool-all-1.18.3.jar",
        "a099cfa1543f55593bc2ed16a70a7c67fe54b1747bb7301f37fdfd6d91028e29",
    ),
}


def download_all(wanted: Iterable[str], folder: Path) -> None:
    if folder.is_file():
        raise UserError(f"{folder}: --wheels takes a folder")
    folder.mkdir(parents=True, exist_ok=True)
    mirror = os.environ.get(MIRROR_VARIABLE, "").rstrip("/")
    for source in (SOURCES[name] for name in wanted):
        path = folder / source.name
        address = f"{mirror or source.folder}/{source.name}"
        if zipfile.is_zipfile(path):
            print(f"{path}\n  kept from before; delete it to fetch {address} again")
        else:
            print(f"{path}\n  from {'your mirror' if mirror else source.maker}: {address}", flush=True)
            _fetch(address, path)
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        verdict = "the known one" if digest == source.known_sha256 else f"NOT the known {source.known_sha256}"
        print(f"  SHA-256 {digest}, {verdict}", flush=True)


def _fetch(address: str, path: Path) -> None:
    """A file takes its real name only once it is whole."""
    draft = path.with_name(f".{path.name}.partial")
    try:
        with urllib.request.urlopen(address, timeout=_PATIENCE_SECONDS) as reply, draft.open("wb") as file:
            while block := reply.read(1 << 20):
                file.write(block)
                if file.tell() > MOST_MEGABYTES * 1e6:
                    raise ValueError(f"it is larger than the limit of {MOST_MEGABYTES} MB")
            still_owed = getattr(reply, "length", None)
        if still_owed or not zipfile.is_zipfile(draft):
            raise ValueError("what came was cut short, or is no archive")
        draft.replace(path)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise UserError(f"{address} could not be fetched ({error}); you can save it as {path}") from error
    finally:
        draft.unlink(missing_ok=True)
