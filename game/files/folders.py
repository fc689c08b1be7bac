"""Where the game's own files are, and where the user's go."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs
from panda3d.core import Filename

from game.platform import FROZEN, ON_ANDROID

#: In one of the user's folders.
MOST_FILES = 500


def user_folder() -> Path:
    """Holds settings, progress, maneuvers, mods, screenshots and the log. It may not exist yet."""
    if home := os.environ.get("WINGOVER_HOME"):
        return Path(home).expanduser().absolute()
    if ON_ANDROID:
        from game.android.user_files import user_files

        return user_files()
    return platformdirs.user_data_path("wingover", appauthor=False)


def maneuver_folder() -> Path:
    return user_folder() / "maneuvers"


def mod_folder() -> Path:
    return user_folder() / "mods"


def files_in(
    folder: Path, wanted: Callable[[Path], bool], tell: Callable[[str], None], last_first: bool = False
) -> list[Path]:
    """By name, up to the limit. Editors and file managers leave hidden companions, which are passed over."""
    try:
        paths = sorted(folder.iterdir(), reverse=last_first)
    except OSError:
        return []
    found = [path for path in paths if path.name[0] != "." and wanted(path)]
    if len(found) > MOST_FILES:
        end = "last" if last_first else "first"
        tell(f"{folder} has {len(found)} files; only the {end} {MOST_FILES} by name are listed")
    return found[:MOST_FILES]


def _find_assets() -> Path:
    if ON_ANDROID:
        from game.android.storage import PACKAGE_MOUNT, private_storage, unpacked_assets

        return unpacked_assets(PACKAGE_MOUNT, private_storage())
    if FROZEN:
        beside = Path(sys.executable).resolve().parent
        return (beside.with_name("Resources") if sys.platform == "darwin" else beside) / "assets"
    root = Path(__file__).resolve().parents[2]
    if not (root / "assets").is_dir():  # The tree staged for Android, tried on a desktop.
        from game.android.storage import unpacked_assets

        return unpacked_assets(Filename.from_os_specific(str(root)), user_folder())
    return root / "assets"


ASSETS = _find_assets()
FONT = ASSETS / "fonts" / "Manrope-Bold.ttf"
ICONS = ASSETS / "icons"
