"""Puts finished packages where the user asked for them, with their checksums."""

import hashlib
import shutil
from pathlib import Path

from game.errors import UserError


def prepare_output(folder: Path) -> Path:
    """Called first, so that a wrong folder is not found out after minutes of building."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be used as the output folder: {error.strerror}") from error
    return folder.resolve()


def deliver(package: Path, folder: Path) -> Path:
    """A package takes its real name only once it is whole."""
    delivered = folder / package.name
    draft = folder / f".{package.name}.partial"
    shutil.move(package, draft)
    draft.replace(delivered)
    sums = folder / "SHA256SUMS"
    lines = sums.read_text(encoding="utf-8").splitlines() if sums.exists() else []
    known = {name: digest for digest, _, name in (line.partition("  ") for line in lines)}
    known[delivered.name] = hashlib.sha256(delivered.read_bytes()).hexdigest()
    text = "".join(f"{known[name]}  {name}\n" for name in sorted(known) if (folder / name).is_file())
    sums.write_text(text, encoding="utf-8", newline="\n")
    print(f"{delivered}  ({delivered.stat().st_size / 1e6:.1f} MB)")
    return delivered
