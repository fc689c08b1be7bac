"""Installs the game through adb, starts it, and finds out whether it came up."""

import itertools
import re
import subprocess
import sys
import time
from pathlib import Path

from android.staging import ACTIVITY
from freezing.toolbox import run_step
from game import APPLICATION_ID
from game.android import FIRST_FRAME
from game.errors import UserError

#: Python's output, Panda3D's, and what Android says of a crash in Java, in the linker or in C.
_LOG_TAGS = ("python.stdout", "python.stderr", "Panda3D", "AndroidRuntime:E", "linker:W", "libc:F", "DEBUG:F")
_POLL_SECONDS = 0.5
#: A first start unpacks the assets, and an emulator is slow.
_START_PATIENCE_SECONDS = 120
#: The game is watched for this many more polls after its title.
_SETTLING_POLLS = 6
#: Panda3D draws on, with black shapes, when the GPU refuses a shader.
_SHADER_ERROR = re.compile(r"\(error\).*(shader|GLSL)", re.IGNORECASE)
#: By then Android has made the game's process, if it ever will.
_LAUNCH_POLLS = 20
_ADB_PATIENCE_SECONDS = 600


def ask_adb(adb: Path, *arguments: str | Path) -> str:
    try:
        done = subprocess.run(
            [adb, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=_ADB_PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise UserError(f"adb {arguments[0]} got no answer; is the phone still plugged in?") from error
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()
        raise UserError(f"adb {arguments[0]} failed: {said[-1] if said else 'it gave no reason'}")
    return done.stdout.decode(errors="replace").replace("\r\n", "\n")


def read_log(adb: Path, *flags: str) -> str:
    return ask_adb(adb, "logcat", "-d", *flags, "-s", *_LOG_TAGS)


def install(adb: Path, apk: Path) -> bool:
    """True once the game has drawn its title. Otherwise the phone's log is printed."""
    run_step("Installing", [adb, "install", "-r", apk])
    ask_adb(adb, "shell", f"am force-stop {APPLICATION_ID}")
    started = ask_adb(adb, "shell", "date +%s").strip() + ".000"
    said = run_step("Starting", [adb, "shell", f"am start -n {APPLICATION_ID}/{ACTIVITY}"])
    # `am` ends with success even when it fails.
    failure = said.strip().splitlines()[-1] if "Error" in said else _wait_for_first_frame(adb, started)
    if not failure:
        print("The game is running: it has drawn its title.")
        return True
    time.sleep(_POLL_SECONDS)  # For the rest of a traceback or a crash report.
    print(
        read_log(adb, "-v", "tag", "-T", started),
        f"The game did not start: {failure}",
        sep="\n",
        file=sys.stderr,
    )
    return False


def _wait_for_first_frame(adb: Path, started: str) -> str | None:
    """What went wrong, if anything did."""
    has_run = False
    polls_since_title = 0
    deadline = time.monotonic() + _START_PATIENCE_SECONDS
    for poll in itertools.count():
        time.sleep(_POLL_SECONDS)
        is_running = bool(ask_adb(adb, "shell", f"pidof {APPLICATION_ID} || true").strip())
        log = read_log(adb, "-T", started)
        if "Traceback (most recent call last)" in log:  # The first frame may be of the error screen.
            return "Python raised the error above."
        if _SHADER_ERROR.search(log):
            return "the GPU refused a shader, as the log above says."
        if not is_running and (has_run or FIRST_FRAME in log or poll >= _LAUNCH_POLLS):
            return "its process ended" + (
                ". The phone's log is above." if log.strip() else ", and logged nothing."
            )
        has_run |= is_running
        polls_since_title += FIRST_FRAME in log
        if polls_since_title > _SETTLING_POLLS:
            return None
        if not polls_since_title and time.monotonic() > deadline:
            break
    return f"it drew no title in {_START_PATIENCE_SECONDS} seconds. Is the phone awake and unlocked?"
