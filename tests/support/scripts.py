"""Runs a user's script in a folder of its own, with no display."""

import os
import subprocess
import sys

from support.rounds import ROOT


def run_python(folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    environment["PYTHONPATH"] = os.pathsep.join((str(ROOT), str(ROOT / "tests")))
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600, check=False
    )


def output_of_script(folder, text):
    (folder / "script.py").write_text(text, encoding="utf-8")
    done = run_python(folder, "script.py")
    assert done.returncode == 0, done.stderr
    return done.stdout
