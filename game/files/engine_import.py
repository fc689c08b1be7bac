"""Imports Ursina the way that the game needs it, whether the window or a user's file asks first."""

import sys

from game.files.folders import FONT
from game.platform import collector_paused, provide_stand_ins, quick_stack, silenced


def import_ursina() -> None:
    if "ursina" in sys.modules:
        return
    provide_stand_ins()
    program_path = sys.argv[0]
    # Ursina searches, and runs a settings file from, the folder of argv[0]. Give it one of ours.
    sys.argv[0] = str(FONT)
    try:
        with silenced(), quick_stack(), collector_paused():
            import ursina  # noqa: F401
    finally:
        sys.argv[0] = program_path
