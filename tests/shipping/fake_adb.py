"""Stands in for adb, with a folder for the phone: `fake_adb.py PHONE ARGUMENT...`.

The folder holds `sdcard/`, the `logcat`, and the `app` that `am start` runs. Shell commands are really run.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

FILES = "sdcard/Android/data/org.wingover.game/files"
#: The phone's own programs, as shell functions. Android makes the files folder as an activity starts.
_PROGRAMS = f"""
am() {{
    [ "$1 $3" = "start org.wingover.game/org.panda3d.android.PythonActivity" ] || return 0
    [ -x app ] || {{ echo "Error: Activity class does not exist."; return 0; }}
    mkdir -p {FILES}
    ./app </dev/null >output 2>&1 &
    echo $! >pid
}}
pidof() {{ [ -f pid ] && grep -qs "^State:.[^Z]" /proc/$(cat pid)/status && cat pid; }}
"""


class Phone:
    """The tests' side."""

    def __init__(self, folder):
        self.folder = folder
        self.files = folder / FILES
        self.adb = folder / "platform-tools" / "adb"
        self.adb.parent.mkdir(parents=True)
        (folder / "logcat").touch()
        _write_script(self.adb, f'exec {shlex.join([sys.executable, "-IS", __file__, str(folder)])} "$@"')

    def set_app(self, script):
        _write_script(self.folder / "app", script)

    def log(self):
        return (self.folder / "logcat").read_text()

    def stop_app(self):
        if pid := subprocess.run([self.adb, "shell", "pidof"], capture_output=True).stdout:
            os.kill(int(pid), signal.SIGKILL)


def _write_script(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def _logcat(phone, flags):
    """Each line of the log is `SECONDS TAG: TEXT`."""
    since = float(flags[flags.index("-T") + 1]) if "-T" in flags else 0
    tags = [tag.partition(":")[0] for tag in flags[flags.index("-s") + 1 :]]
    for line in (phone / "logcat").read_text().splitlines():
        seconds, _, entry = line.partition(" ")
        if float(seconds) >= since and entry.partition(":")[0] in tags:
            print(entry)


def _run(phone, command, *arguments):
    def local(text):
        return text.replace("/sdcard/", "./sdcard/")

    os.chdir(phone)
    if command == "get-state":
        print("device")
    elif command == "install":
        shutil.copy(arguments[-1], "installed.apk")
    elif command == "shell":
        os.umask(0o007)  # What the shell makes under Android/data is closed to others.
        return subprocess.run(["/bin/sh", "-c", _PROGRAMS + local(arguments[0])]).returncode
    elif command == "logcat":
        _logcat(phone, arguments)
    elif command == "push":
        shutil.copy(arguments[0], local(arguments[1]))
        whole_seconds = int(Path(arguments[0]).stat().st_mtime)
        os.utime(local(arguments[1]), (whole_seconds, whole_seconds))
    elif command == "pull":
        return subprocess.run(["cp", "-Rp", local(arguments[-2]), arguments[-1]]).returncode
    else:
        return f"adb: unknown command {command}"
    return 0


if __name__ == "__main__":
    sys.exit(_run(Path(sys.argv[1]), *sys.argv[2:]))
