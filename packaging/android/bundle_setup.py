"""The setup script for Android. It runs in the stage, in the tools' environment.

Panda3D's build tools are pure Python, and must be of the same age as the launcher on the phone. So they
are those of the phone's own wheel, unpacked into the stage, and they run on a released Panda3D.
"""

import shutil
import sys
import zipfile
from pathlib import Path
from typing import Any

import direct
import panda3d.core

direct.__path__.insert(0, str(Path("phone-tools/direct").resolve()))
sys.path.append(str(Path(__file__).resolve().parents[1]))

from direct.dist import _android, commands  # type: ignore[attr-defined]

from android.config_changes import CONFIG_CHANGES
from android.freezer import ignore_host_python, use_reporting_freezer
from freezing.panda_setup import run_setup


class ZipArchive:
    """The one class that these tools need and Panda3D 1.10 lacks. Aligning is left to bundletool."""

    def open_read_write(self, path: panda3d.core.Filename) -> bool:
        self._archive = zipfile.ZipFile(path.to_os_specific(), "w")
        return True

    def add_subfile(self, name: str, source: Any, compression: int, alignment: int = 0) -> None:
        is_file = isinstance(source, panda3d.core.Filename)
        content = Path(source.to_os_specific()).read_bytes() if is_file else source.data
        method = zipfile.ZIP_DEFLATED if compression else zipfile.ZIP_STORED
        self._archive.writestr(zipfile.ZipInfo(name), content, method)

    def close(self) -> None:
        self._archive.close()


class BuildApps(commands.build_apps):
    def generate_android_manifest(self, path: str) -> None:
        """Tools from before October 2025 have no option for a project's own manifest."""
        shutil.copy("AndroidManifest.xml", path)


if __name__ == "__main__":
    panda3d.core.__dict__["ZipArchive"] = ZipArchive
    _android.ANDROID_ATTRIBUTES.update(
        configChanges=_android.flag_resource(0x0101001F, **CONFIG_CHANGES),
        enableOnBackInvokedCallback=_android.bool_resource(0x0101066C),
    )
    ignore_host_python()
    use_reporting_freezer()
    run_setup(build_apps=BuildApps, bdist_apps=commands.bdist_apps)
