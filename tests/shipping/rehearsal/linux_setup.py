"""The rehearsal's counterpart of packaging/android/bundle_setup.py."""

import os
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[3] / "packaging"))

from direct.dist import commands

from android.freezer import ignore_host_python, use_reporting_freezer
from freezing.panda_setup import run_setup

if __name__ == "__main__":
    # The hardest host: Debian's and Windows's Pythons have these built in.
    sys.builtin_module_names += ("math", "zlib", "_struct")
    commands.SITE_PY = Path(__file__).with_name("phone_site.py").read_text(encoding="utf-8")
    commands.SITE_PY_TKINTER_ADDENDUM = ""
    if not os.environ.get("REHEARSAL_TRUST_HOST_PYTHON"):
        ignore_host_python()
    use_reporting_freezer()
    run_setup()
