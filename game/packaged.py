"""Mends what Panda3D's launcher leaves amiss in a packaged game. It must import no compiled module."""

import contextlib
import os
import sys

_UTF8_LOCALE = "C.UTF-8"


def prepare_process() -> None:
    if not hasattr(sys, "frozen"):
        return
    if sys.platform == "android":
        from game.android.start import prepare_android

        prepare_android()
    elif sys.platform == "darwin":
        # An app starts in its Resources folder, where the paths that were typed mean nothing.
        with contextlib.suppress(KeyError, OSError):
            os.chdir(os.environ["PWD"])
    elif sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != _UTF8_LOCALE:
        # With no locale set, no library loads from a folder that has an accent in its name.
        os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": _UTF8_LOCALE})
