"""Moves the user's files to and from the game's folder on a phone."""

import itertools
import os
import re
import shlex
import shutil
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from android.device import ask_adb, read_log
from android.python_files import is_python, python_places
from game.android import EXTERNAL_FILES, OUTBOUND_FOLDERS
from game.errors import UserError
from game.files.gltf_files import SUFFIXES, GltfFiles, file_within

PHONE_FOLDER = f"/sdcard/{EXTERNAL_FILES}"
#: What the phone reads, even from inside an archive.
_PACKED_TERRAIN = (".hgt", ".png", ".raw", ".r8", ".r16", ".r32")
_WORLD_FILES = (".pgw", ".pngw", ".wld")
_FOLDER_BY_SUFFIX = {
    ".wgr": "replays",
    **dict.fromkeys((".txt", ".olan"), "sequences"),
    **dict.fromkeys(SUFFIXES, "aircraft"),
    **dict.fromkeys((*_PACKED_TERRAIN, ".zip", ".gz", ".obj"), "terrain"),
}
#: Each kind of TOML file, by a key or table that only it has.
_FOLDER_BY_KEY = {"rings": "courses", "units": "missions", "steps": "lessons", "wing": "aircraft"}
_TOML_BYTES_READ = 1_000_000
_MODEL_KEY = re.compile(r"""(?im)^[ \t"']*model[ \t"']*=[ \t"'\u201c\u2018]*([^\n]*?\.gl(?:b|tf))\b""")


def destinations(files: Sequence[Path]) -> dict[str, Path]:
    """Each file by its place in the phone's folder. All are checked before any is sent."""
    placed: dict[str, Path] = {}
    for file in files:
        for place, each in _places_of(file).items():
            if not placed.setdefault(place, each.absolute()).samefile(each):
                raise UserError(f"{each} and {placed[place]} would both become {place}")
    return placed


def _places_of(file: Path) -> dict[str, Path]:
    if file.is_file():
        _check_usable(file)
    if is_python(file):
        return python_places(file)
    if not file.is_file():
        raise UserError(f"{file}: {'not a file, nor a package' if file.exists() else 'no such file'}")
    folder = _folder_for(file)
    # A model goes before the aircraft that names it, so that the running game never misses it.
    files = (*(_model_files(file) if folder == "aircraft" else ()), file)
    return {f"{folder}/{Path(os.path.relpath(each, file.parent)).as_posix()}": each for each in files}


def _model_files(file: Path) -> list[Path]:
    """The model that an aircraft names, and the buffers and images that a model links to."""
    try:
        model = file
        if file.suffix.lower() == ".toml":
            named = _MODEL_KEY.search(_toml_text(file))
            if named is None:
                return []
            model = file_within(file.parent, named[1].replace("\\\\", "/"))
        files = GltfFiles(model, file.parent)
        linked = [files.file_at(uri) for uri in files.linked_uris("buffers")]
        for uri in files.linked_uris("images"):
            with suppress(UserError):  # The game reads only those that give colours.
                linked.append(files.file_at(uri))
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    return [*linked, model]


def _toml_text(file: Path) -> str:
    """With its zeros gone, a key is ASCII in every encoding."""
    with file.open("rb") as stream:
        data = stream.read(_TOML_BYTES_READ)
    return data.replace(b"\0", b"").decode("utf-8", "ignore").removeprefix("\ufeff")


def push(adb: Path, placed: Mapping[str, Path]) -> None:
    _list_phone_folder(adb)
    for place, file in placed.items():
        target = f"{PHONE_FOLDER}/{place}"
        folder = target.rpartition("/")[0]
        draft = f"{folder}/.pushed"  # The running game passes over hidden files, so it reads no half of one.
        # From Android 11, what adb makes belongs to the shell, and the game may be no more than "others".
        made = shlex.join(f"{PHONE_FOLDER}/{parent}" for parent in PurePosixPath(place).parents[:-1])
        ask_adb(adb, "shell", f"mkdir -p {made} && (chmod 777 {made} 2>/dev/null; true)")
        ask_adb(adb, "push", file, draft)
        # adb keeps a file's time to the second, by which the game could not tell two quick saves apart.
        quoted = shlex.quote(draft)
        finish = f"(chmod 666 {quoted}; touch {quoted}) 2>/dev/null; mv -f {quoted} {shlex.quote(target)}"
        ask_adb(adb, "shell", finish)
        print(f"{file} -> {target}")
        for world_file in filter(Path.is_file, map(file.with_suffix, _WORLD_FILES)):
            print(f"  the phone cannot use {world_file.name}, so the ground will have another size there")


def pull(adb: Path, folder: Path) -> None:
    """Nothing in `folder` is overwritten, as it may well be the desktop game's own."""
    names = [name for name in _list_phone_folder(adb) if name in OUTBOUND_FOLDERS or name.endswith(".log")]
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            ask_adb(adb, "pull", "-a", f"{PHONE_FOLDER}/{name}", scratch)
        # This alone tells of a start that failed before Python did.
        Path(scratch, "logcat.log").write_text(read_log(adb), encoding="utf-8")
        for file in sorted(filter(Path.is_file, Path(scratch).rglob("[!.]*"))):
            if file.stat().st_size:  # The crash log is empty until there is a crash.
                _keep(file, folder / file.relative_to(scratch))


def _check_usable(file: Path) -> None:
    suffix = file.suffix.lower()
    if file.name.startswith((".", "~", "#") if suffix == ".py" else "."):
        raise UserError(f"{file}: the game passes over a file whose name begins with {file.name[0]!r}")
    if not file.stat().st_size:
        raise UserError(f"{file}: the file is empty")
    if suffix in (".zip", ".gz") and not any(
        name.lower().endswith(_PACKED_TERRAIN) for name in _inside(file)
    ):
        raise UserError(f"{file}: of what is packed, the phone reads only {', '.join(_PACKED_TERRAIN)}")


def _inside(archive: Path) -> list[str]:
    if not zipfile.is_zipfile(archive):
        return [archive.stem]
    with zipfile.ZipFile(archive) as opened:
        return opened.namelist()


def _folder_for(file: Path) -> str:
    suffix = file.suffix.lower()
    if suffix in _FOLDER_BY_SUFFIX:
        return _FOLDER_BY_SUFFIX[suffix]
    if suffix != ".toml":
        raise UserError(f"{file}: the phone reads only {', '.join(_FOLDER_BY_SUFFIX)}, .py and .toml files")
    if file.absolute().parent.name in _FOLDER_BY_KEY.values():
        return file.absolute().parent.name
    text = _toml_text(file).lower()
    for key, folder in _FOLDER_BY_KEY.items():
        if re.search(rf"(?m)^[ \t\[\"']*{key}[ \t\"']*[]=.]", text):
            return folder
    raise UserError(f"{file}: not a course, mission, lesson or aircraft: no rings, units, steps or wing")


def _list_phone_folder(adb: Path) -> list[str]:
    """Android makes the folder as the game first starts. One that adb made would not be the game's own."""
    listing = ask_adb(adb, "shell", f"if [ -d {PHONE_FOLDER} ]; then ls -1a {PHONE_FOLDER}; fi")
    if not listing:
        raise UserError(f"the phone has no {PHONE_FOLDER}; install the game and start it once")
    return listing.splitlines()


def _keep(file: Path, wanted: Path) -> None:
    """Under a numbered name, if another file has its own."""
    stem = wanted.stem.removesuffix(".txt")  # Tacview's suffix is a double one.
    numbered = (
        wanted.with_name(f"{stem}-{number}{wanted.name.removeprefix(stem)}") for number in itertools.count(2)
    )
    for target in itertools.chain([wanted], numbered):
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, target)
            print(target)
            return
        if target.is_file() and target.read_bytes() == file.read_bytes():
            return
