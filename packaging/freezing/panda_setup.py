"""Becomes the staged project's setup.py, and runs in the tools' environment."""

import json
from pathlib import Path

import setuptools
from direct.dist import FreezeTool

if __name__ == "__main__":
    # Panda3D would freeze a linecache that knows no lines, and faults in users' files would all be at line 1.
    del FreezeTool.overrideModules["linecache"]
    setuptools.setup(**json.loads(Path("setup.json").read_text(encoding="utf-8")))
