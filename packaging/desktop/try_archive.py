"""Tries a desktop archive as a player would: `.venv/bin/python packaging/desktop/try_archive.py ARCHIVE`.

It is unpacked under a name with spaces and accents, and started from another folder. Off Windows, a
Windows archive runs under Wine. Off macOS, a macOS one has only its structure checked.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from desktop.macos import check_bundle
from freezing.licences import FOLDER_NAME, INDEX_NAME
from freezing.project import NAME
from freezing.toolbox import ROOT, Parser, run_script
from game.errors import UserError


def check_checksum(archive: Path) -> None:
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}"
    if line not in archive.with_name("SHA256SUMS").read_text(encoding="utf-8").splitlines():
        raise UserError(f"{archive} does not match the SHA256SUMS beside it")


def check_licences(package: Path) -> None:
    """The texts of the main parts must be there, and every text that the index names."""
    folder = package / FOLDER_NAME
    listed = re.findall(r"\S+\.txt", (folder / INDEX_NAME).read_text(encoding="utf-8"))
    for pattern in ("python.txt", "panda3d-[0-9]*", "ursina-*", "numpy-*", *listed):
        if not any(path.stat().st_size for path in folder.glob(pattern)):
            raise UserError(f"{package.name} lacks the licence {pattern}")


@contextmanager
def wine(prefix: Path, program: Path, ucrt: Path | None) -> Iterator[dict[str, str]]:
    """Yields the variables for a Wine of the test's own."""
    if not shutil.which("wine"):
        raise UserError("a Windows archive needs Wine here (on Debian: apt-get install wine wine64)")
    if ucrt:
        shutil.copy(ucrt, program.with_name("ucrtbase.dll"))
    variables = os.environ | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=d;mscoree,mshtml=",
        "LC_ALL": "C.UTF-8",
    }
    subprocess.run(["wineboot"], env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield variables
    finally:
        subprocess.run(["wineserver", "--kill"], env=variables)


def smoke_test(*program: str | Path, variables: dict[str, str] | None = None) -> int:
    return subprocess.run(
        [sys.executable, ROOT / "tools" / "smoke_test.py", *program], env=variables
    ).returncode


def main() -> int:
    parser = Parser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument(
        "--ucrt", type=Path, metavar="DLL", help="Microsoft's ucrtbase.dll, for numpy in Wine"
    )
    options = parser.parse_args()
    check_checksum(options.archive)
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(scratch, "Mes jeux préférés")
        shutil.unpack_archive(options.archive, games)
        (folder,) = games.iterdir()
        check_licences(folder)
        program = folder / NAME
        for app in folder.glob("*.app"):
            check_bundle(app, folder.name.rpartition("-")[2])
            if sys.platform != "darwin":
                print("ok: the bundle's structure; it was not run")
                return 0
            program = app / "Contents" / "MacOS" / NAME
            program.chmod(0o755)  # Python's unzipping drops the mode.
        if program.with_suffix(".exe").exists():
            program = program.with_suffix(".exe")
            if sys.platform != "win32":
                with wine(Path(scratch, "wine"), program, options.ucrt) as variables:
                    return smoke_test("wine", program, variables=variables)
        # The least that a system may offer, as in a container or a launcher that sets no locale.
        return smoke_test(program) if sys.platform != "linux" else smoke_test("env", "LC_ALL=C", program)


if __name__ == "__main__":
    run_script(main)
