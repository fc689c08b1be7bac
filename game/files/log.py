"""The log of unexpected errors."""

import platform
import sys
import time
import traceback

from game import VERSION
from game.files.folders import user_folder
from game.files.text import MEGABYTE
from game.platform import ON_ANDROID


def log_error(error: BaseException) -> str:
    """Write down an error's traceback, and return the line that tells the player where."""
    path = user_folder() / "wingover.log"
    system = f"Wingover {VERSION}, Python {platform.python_version()}, {sys.platform}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {system}\n{''.join(traceback.format_exception(error))}\n"
    summary = f"Something went wrong ({type(error).__name__}: {' '.join(str(error).split())[:120]})."
    if ON_ANDROID:  # Standard error is Android's own log, which `build.py --install` shows.
        print(entry, file=sys.stderr)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MEGABYTE:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError as refusal:
        print(entry, file=sys.stderr)
        return f"{summary} The log could not be written ({refusal.strerror}); details are on standard error."
    return f"{summary} Details are in {path}"
