"""The desktop build's own steps. `.ci/packages` builds a whole archive and runs it."""

import hashlib
import plistlib
import struct
import tarfile
import zipfile

import numpy as np
import pytest
from PIL import Image

from desktop.archives import make_archive
from desktop.macos import check_bundle, finish_bundle
from desktop.try_archive import check_checksum
from freezing.delivery import deliver
from game.errors import UserError
from game.files.folders import ICONS
from icons.draw import draw_all


def signed_program(library):
    """The least of an arm64 Mach-O file: it loads one library, and has one signed page."""
    header = struct.pack("<II8xI12x", 0xFEEDFACF, 0x100000C, 2)
    commands = struct.pack("<3I12x64s", 0xC, 88, 24, library) + struct.pack("<4I", 0x1D, 16, 4096, 0)
    page = (header + commands).ljust(4096, b"\0")
    directory = (
        struct.pack(">I12xI8xIIBBxB", 0xFADE0C02, 40, 1, 4096, 32, 2, 12) + hashlib.sha256(page).digest()
    )
    return page + struct.pack(">5I", 0xFADE0CC0, 0, 1, 0, 20) + directory


def test_a_mac_app_that_panda3d_has_edited_is_signed_again(tmp_path):
    contents = tmp_path / "wingover.app" / "Contents"
    for folder in ("MacOS", "Frameworks", "Resources/assets"):
        (contents / folder).mkdir(parents=True)
    facts = {"CFBundleExecutable": "wingover", "CFBundleIconFile": "icon"}
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    (contents / "Resources/icon.icns").touch()
    edited = signed_program(b"@loader_path/liba.dylib").replace(b"liba", b"libb")
    (contents / "MacOS/wingover").write_bytes(edited)
    with pytest.raises(
        UserError, match=r"cannot load @loader_path/libb\.dylib; wingover has no valid signature"
    ):
        check_bundle(contents.parent, "arm64")
    (contents / "Frameworks/libb.dylib").write_bytes(signed_program(b"/usr/lib/libSystem.B.dylib"))
    app = finish_bundle(tmp_path, "arm64")
    check_bundle(app, "arm64")
    assert (app / "Contents/MacOS/wingover").read_bytes() == signed_program(b"@loader_path/libb.dylib")
    with pytest.raises(UserError, match="not for x86_64"):
        check_bundle(app, "x86_64")


def test_archives_keep_the_program_runnable_and_have_checksums(tmp_path):
    folder, out = tmp_path / "wingover-1.2.3-system", tmp_path / "out"
    folder.mkdir()
    out.mkdir()
    (folder / "wingover").write_text("program")
    tar, packed = (deliver(make_archive(folder, as_tar), out) for as_tar in (True, False))
    with tarfile.open(tar) as first, zipfile.ZipFile(packed) as second:
        name = f"{folder.name}/wingover"
        assert first.getmember(name).mode == second.getinfo(name).external_attr >> 16 & 0o777 == 0o755
    check_checksum(tar)
    packed.write_bytes(packed.read_bytes()[:-1])
    with pytest.raises(UserError, match="does not match"):
        check_checksum(packed)


def test_the_icons_are_what_the_script_draws(tmp_path):
    draw_all(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(path.name for path in ICONS.iterdir())
    for path in tmp_path.iterdir():
        drawn, kept = (np.array(Image.open(file), int) for file in (path, ICONS / path.name))
        assert np.abs(drawn - kept).mean() < 0.5, path.name
