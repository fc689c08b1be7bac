"""Where the game's own files are, and where the user's go."""

import os
from pathlib import Path

import platformdirs

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FONT = ASSETS / "fonts" / "Manrope-Bold.ttf"


def user_folder() -> Path:
    """Holds settings, progress, maneuvers, screenshots and the log. It may not exist yet."""
    if home := os.environ.get("WINGOVER_HOME"):
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("wingover", appauthor=False)


def maneuver_folder() -> Path:
    return user_folder() / "maneuvers"
