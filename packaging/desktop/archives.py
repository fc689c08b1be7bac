"""Packs a built folder. File modes are set here, as a Windows machine has none to give."""

import stat
import tarfile
import zipfile
from pathlib import Path

from freezing.project import NAME


def make_archive(folder: Path, as_tar: bool) -> Path:
    archive = folder.with_name(folder.name + (".tar.gz" if as_tar else ".zip"))
    if as_tar:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_anonymous)
        return archive
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo.from_file(path, path.relative_to(folder.parent), strict_timestamps=False)
            entry.create_system = 3  # Unix, or macOS would ignore the mode.
            entry.external_attr = (stat.S_IFREG | _mode_of(entry.filename)) << 16
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive


def _mode_of(name: str) -> int:
    return 0o755 if name.endswith(f"/{NAME}") else 0o644


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.mode = 0o755 if entry.isdir() else _mode_of(entry.name)
    entry.uid = 0
    entry.gid = 0
    entry.uname = ""
    entry.gname = ""
    return entry
