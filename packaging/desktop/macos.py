"""Finishes the app that Panda3D bundles, and checks as much of it as can be checked without a Mac."""

import plistlib
from collections.abc import Iterator
from pathlib import Path

from desktop.macho import code_for, libraries_loaded, page_hashes
from freezing.project import NAME
from game import APPLICATION_ID, VERSION
from game.errors import UserError


def finish_bundle(folder: Path, processor: str) -> Path:
    app = (folder / f"{NAME}.app").rename(folder / f"{NAME.title()}.app")
    description = app / "Contents" / "Info.plist"
    facts = plistlib.loads(description.read_bytes()) | {
        "CFBundleName": NAME.title(),
        "CFBundleDisplayName": NAME.title(),
        "CFBundleIdentifier": APPLICATION_ID,
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
    }
    description.write_bytes(plistlib.dumps(facts))
    for binary in _binaries(app):
        _renew_signature(binary, processor)
    return app


def check_bundle(app: Path, processor: str) -> None:
    if faults := list(_faults(app, processor)):
        raise UserError(f"{app.name} would not start: {'; '.join(faults)}")


def _binaries(app: Path) -> list[Path]:
    return [*app.glob("Contents/MacOS/*"), *app.glob("Contents/Frameworks/*")]


def _renew_signature(binary: Path, processor: str) -> None:
    """Panda3D edits signed files, and Apple silicon kills a program whose pages differ from their hashes.

    Those signatures are ad hoc, with no certificate over the hashes, so new hashes make them whole.
    """
    content = bytearray(binary.read_bytes())
    if code := code_for(content, processor):
        for held, right in page_hashes(code):
            held[:] = right
        binary.write_bytes(content)


def _faults(app: Path, processor: str) -> Iterator[str]:
    facts = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    program = facts.get("CFBundleExecutable")
    icon = facts.get("CFBundleIconFile")
    for path in (f"MacOS/{program}", f"Resources/{icon}.icns", "Resources/assets"):
        if not (app / "Contents" / path).exists():
            yield f"{path} is missing"
    codes = {binary.name: code_for(binary.read_bytes(), processor) for binary in _binaries(app)}
    for name, code in codes.items():
        if code is None:
            if not name.endswith(".dylib"):  # A library matters only if something loads it.
                yield f"{name} is not for {processor}"
            continue
        for library in libraries_loaded(code):
            place, _, file_name = library.rpartition("/")
            own = place in ("@loader_path", "@executable_path/../Frameworks") and codes.get(file_name)
            if not own and not library.startswith(("/usr/lib/", "/System/")):
                yield f"{name} cannot load {library}"
        matches = [held == right for held, right in page_hashes(code)]
        if not all(matches) or (processor == "arm64" and not matches):
            yield f"{name} has no valid signature"
