"""The staged project's setup script. It runs in the stage, in the tools' environment."""

import json
import sys
from pathlib import Path

import setuptools
from direct.dist import FreezeTool


def run_setup(**commands: type) -> None:
    sys.path[0] = str(Path.cwd())  # The freezer looks for the game along this process's own path.
    # Panda3D would freeze a linecache that knows no lines, and faults in users' files would all be at line 1.
    del FreezeTool.overrideModules["linecache"]
    setuptools.setup(**json.loads(Path("setup.json").read_text(encoding="utf-8")), cmdclass=commands)


if __name__ == "__main__":
    run_setup()
