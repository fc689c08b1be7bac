"""The app's private folder, and the assets that are unpacked into it.

A package's assets can be read only through Panda3D's virtual file system, which cannot list their
folders. So the build packs them as one archive, beside a label that changes whenever they do.
"""

import io
import shutil
import zipfile
from pathlib import Path

from panda3d.core import Filename, VirtualFileSystem

from game.android import ASSET_LABEL, ASSET_PACK
from game.errors import UserError

#: Where Panda3D mounts the package's assets.
PACKAGE_MOUNT = Filename("/android_asset")


def private_storage() -> Path:
    return Path(Filename.get_user_appdata_directory().to_os_specific())


def unpacked_assets(packed_in: Filename, storage: Path) -> Path:
    """The folder of this version's assets. The first start makes it, and removes older ones."""
    folder = storage / "unpacked" / _read(packed_in, ASSET_LABEL).decode().strip()
    if not folder.is_dir():
        shutil.rmtree(folder.parent, ignore_errors=True)
        draft = folder.with_name("draft")  # A start that is cut short must not leave half of them in use.
        try:
            with zipfile.ZipFile(io.BytesIO(_read(packed_in, ASSET_PACK))) as pack:
                pack.extractall(draft / "assets")
            draft.rename(folder)
        except (OSError, zipfile.BadZipFile) as error:
            raise UserError(f"the assets could not be unpacked into {folder.parent}: {error}") from error
    return folder / "assets"


def _read(folder: Filename, name: str) -> bytes:
    file = VirtualFileSystem.get_global_ptr().get_file(Filename(folder, name))
    if file is None:
        raise UserError(f"{name} is missing from {folder}; install the game again")
    return file.read_file(False)
