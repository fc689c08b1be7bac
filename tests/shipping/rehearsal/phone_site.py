"""Frozen as `site`. It does what Panda3D's Android launcher does, and refuses what a phone would refuse.

It imports only what the real start imports, so that the freezer carries nothing for its sake.
"""

import _thread
import os
import sys
import time
from importlib import machinery

PACKAGE = os.environ["REHEARSAL_PACKAGE"]
MAIN_THREAD = _thread.get_ident()
find_frozen = machinery.FrozenImporter.find_spec


def library_of(name):
    path = f"{PACKAGE}/libpy.{name}.so"
    return path if os.access(path, os.F_OK) else None


class AndroidExtensionFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if _thread.get_ident() != MAIN_THREAD:
            raise SystemError(f"{name} was looked for on a thread that Java does not know")
        if library := library_of(name):
            return machinery.ModuleSpec(name, machinery.ExtensionFileLoader(name, library), origin=library)
        return None


def find_frozen_as_on_android(name, path=None, target=None):
    """A Linux build also freezes a loader for each compiled module in a package, which Android's does not."""
    spec = None if library_of(name) else find_frozen(name, path, target)
    if spec:
        spec.has_location = True
        spec.origin = sys.executable
    return spec


def write_log(priority, tag, message):
    if b"first frame" in message:
        for name in ("../standin.py", "agent.py"):
            path = f"{os.environ['REHEARSAL_SCRIPTS']}/{name}"
            with open(path, encoding="utf-8") as source:
                exec(compile(source.read(), path, "exec"), AGENT)
    with open(f"{os.environ['REHEARSAL_PHONE']}/logcat", "a", encoding="utf-8") as log:
        log.write(f"{time.time()} {tag}: {message.decode().rstrip()}\n")


def refuse_titles(window, properties):
    if properties.has_title():
        raise SystemError("Panda3D's Android builds of November 2025 crash as a title is set")
    request_properties(window, properties)


AGENT = {"__name__": "agent"}
sys.frozen = True
sys.platform = "android"
sys.platlibdir = PACKAGE
sys.executable = ""
sys.getandroidapilevel = lambda: 24
sys.implementation._multiarch = "x86_64-linux-android"
machinery.FrozenImporter.find_spec = find_frozen_as_on_android
sys.meta_path[:] = [machinery.BuiltinImporter, machinery.FrozenImporter, AndroidExtensionFinder]
__import__("_android_support").init_streams(write_log, 4, 5)

core = __import__("panda3d.core").core
core.VirtualFileSystem.get_global_ptr().mount(f"{PACKAGE}/assets", "/android_asset", 0)
request_properties = core.GraphicsWindow.request_properties
core.GraphicsWindow.DtoolClassDict["request_properties"] = refuse_titles
