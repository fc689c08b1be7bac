"""The user's folder on a phone: the app's external files folder, which USB and adb can reach."""

import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.android import INBOUND_FOLDERS, OUTBOUND_FOLDERS, ndk
from game.android.storage import private_storage

#: The user's files in private storage, where Android's own and the unpacked assets lie beside them.
_USERS_FILES = (
    "settings.toml*",
    "progress.json*",
    "*.log",
    *(f"{name}/**/*" for name in {*INBOUND_FOLDERS, *OUTBOUND_FOLDERS}),
)


@cache
def user_files() -> Path:
    """While shared storage cannot be had, private storage serves, and a later start moves the files."""
    try:
        folder = _external_files()
        # From Android 11, a folder that adb has made may be closed to the game. So the game makes them.
        for name in INBOUND_FOLDERS:
            (folder / name).mkdir(parents=True, exist_ok=True)
    except OSError:
        return private_storage()
    move_users_files(private_storage(), folder)
    return folder


def move_users_files(source: Path, destination: Path) -> None:
    """A file stays where it is if it cannot be moved, or if its name is taken."""
    files = [path for pattern in _USERS_FILES for path in source.glob(pattern) if path.is_file()]
    for path in files:
        target = destination / path.relative_to(source)
        if target.exists():
            continue
        with suppress(OSError):
            target.parent.mkdir(parents=True, exist_ok=True)
            # Not `shutil.move`: it keeps the private mode, and a kill would leave half a file in use.
            shutil.copyfile(path, target.with_name(f".{target.name}.partial")).replace(target)
            path.unlink()


def _external_files() -> Path:
    path = ndk.native_app().activity.contents.external_data_path
    if not path:
        raise OSError("shared storage is not mounted")
    return Path(os.fsdecode(path))
