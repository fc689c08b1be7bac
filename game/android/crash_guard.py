"""A mistake in a call to C ends the process at once. This lets the next start know of it."""

import faulthandler
import re
from pathlib import Path

from game import VERSION

#: A line of a crash's traceback in either Android package. A packaged game's files go by their module names.
_OUR_FRAME = re.compile(r'File "([^"]*[/\\])?game[./\\](input[./\\])?android[./\\]')


class CrashGuard:
    def __init__(self, folder: Path) -> None:
        #: Named for the version, so that an update is given another chance.
        self.report = folder / f"crash-{VERSION}.log"

    def crashed_before(self) -> bool:
        return self.report.exists() and bool(_OUR_FRAME.search(self.report.read_text("ascii", "replace")))

    def watch(self) -> None:
        """Being killed, as any app in the background may be, writes nothing and so counts for nothing."""
        self.report.parent.mkdir(parents=True, exist_ok=True)
        faulthandler.enable(self.report.open("w"), all_threads=False)  # It keeps the file open.
