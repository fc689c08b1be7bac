"""Works out what a built package holds, and gives it the licence text of each thing."""

import re
import sys
import tomllib
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from freezing.toolbox import ROOT
from game.errors import UserError

FOLDER_NAME = "licences"
INDEX_NAME = "README.txt"
TEXTS = ROOT / "packaging" / "licences"
_OWN_TEXTS = {"wingover.txt": ROOT / "LICENSE", "manrope-font.txt": ROOT / "assets" / "fonts" / "OFL.txt"}
_LICENCE_FILE = re.compile(
    r"[^/]+\.dist-info/licenses/.*[^/]|.*/(LICEN[CS]E|COPYING|NOTICE)[^/.]*(\.(txt|md|rst))?", re.IGNORECASE
)
#: How a program or library begins in each format: ELF, PE, and Mach-O for one processor or several.
_BINARY_STARTS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
#: What the tools that make wheels add to a library's name, to keep it apart from other copies.
_WHEEL_SUFFIX = re.compile(r"-rasterio|-[0-9a-f]{8,}")


@dataclass(frozen=True)
class Library:
    """A table of `libraries.toml`, which explains the fields."""

    title: str
    names: Sequence[str] = ()
    marks: Sequence[str] = ()
    wheels: Sequence[str] = ()
    texts: Sequence[str] = ()
    within: Sequence[str] = ()
    note: str = ""

    def is_named(self, file_name: str) -> bool:
        return any(fnmatchcase(_stem(file_name).removeprefix("lib"), name) for name in self.names)

    def is_linked_into(self, content: bytes) -> bool:
        return any(mark.encode() in content for mark in self.marks)


@dataclass(frozen=True)
class Wheel:
    file_name: str
    #: Its top folders, in lower case.
    packages: Collection[str]
    #: All its licence files, one after another.
    text: bytes

    @property
    def text_name(self) -> str:
        return "-".join(self.file_name.lower().split("-")[:2]) + ".txt"


def known_libraries() -> dict[str, Library]:
    tables = tomllib.loads((TEXTS / "libraries.toml").read_text(encoding="utf-8"))
    return {title: Library(title, **fields) for title, fields in tables.items()}


def write_licences(package: Path, wheels: Path) -> None:
    """For a package that is a folder."""
    files = ((path.name, path.read_bytes()) for path in package.rglob("*") if path.is_file())
    texts = licences_for(files, wheels)
    (package / FOLDER_NAME).mkdir()
    for name, text in texts.items():
        (package / FOLDER_NAME / name).write_bytes(text)


def add_licences(bundle: Path, wheels: Path) -> None:
    """For an Android bundle that is not yet signed."""
    with zipfile.ZipFile(bundle, "a", zipfile.ZIP_DEFLATED) as archive:
        files = ((Path(name).name, archive.read(name)) for name in archive.namelist())
        for name, text in licences_for(files, wheels).items():
            archive.writestr(f"base/assets/{FOLDER_NAME}/{name}", text)


def licences_for(files: Iterable[tuple[str, bytes]], wheel_folder: Path) -> dict[str, bytes]:
    """The contents of the licence folder by name, given the name and content of each built file."""
    libraries = known_libraries()
    wheels = {path.name.split("-")[0].lower(): _read_wheel(path) for path in wheel_folder.glob("*.whl")}
    places = _find_libraries(files, libraries.values(), wheels)
    texts = {name: path.read_bytes() for name, path in _OWN_TEXTS.items()}
    texts |= {wheel.text_name: wheel.text for wheel in wheels.values() if wheel.text}
    index = [
        "Wingover's licence is in wingover.txt, and its font's in manrope-font.txt. The licence of each\n"
        "Python package is in the file with its name and version. This package also holds the following.\n"
    ]
    for title in sorted(places, key=str.lower):
        library = libraries[title]
        found_in = ", ".join(sorted(places[title]))
        kept = {f"{name}.txt": (TEXTS / f"{name}.txt").read_bytes() for name in library.texts}
        texts |= kept
        names = [*_text_in_wheel(library, wheels, found_in), *kept]
        note = f"  {library.note}\n" if library.note else ""
        index.append(f"{title}\n  Licence: {', '.join(names)}\n  In: {found_in}\n{note}")
    return texts | {INDEX_NAME: "\n".join(index).encode()}


def _find_libraries(
    files: Iterable[tuple[str, bytes]], libraries: Collection[Library], wheels: Mapping[str, Wheel]
) -> dict[str, set[str]]:
    """For each library that is there, the files that hold it."""
    places = defaultdict(set)
    unknown = []
    packages = {*sys.stdlib_module_names, *(name for wheel in wheels.values() for name in wheel.packages)}
    for name, content in files:
        if not content.startswith(_BINARY_STARTS):
            continue
        named = [library for library in libraries if library.is_named(name)]
        if not named and _stem(name) not in packages:
            unknown.append(name)
        for library in libraries:
            if library in named or library.is_linked_into(content):
                places[library.title].add(name)
    for name, wheel in wheels.items():
        supplements = [library for library in libraries if name in library.wheels]
        if not (wheel.text or supplements):
            unknown.append(wheel.file_name)
        for library in supplements:
            places[library.title].add(name)
    if unknown:
        raise UserError(f"no licence text for {', '.join(sorted(unknown))}; see {TEXTS / 'libraries.toml'}")
    return places


def _stem(file_name: str) -> str:
    """A library's bare name, or the package of a compiled module. Android names those `libpy.NAME.so`."""
    return _WHEEL_SUFFIX.sub("", file_name.lower().removeprefix("libpy.").partition(".")[0])


def _text_in_wheel(library: Library, wheels: Mapping[str, Wheel], found_in: str) -> list[str]:
    if not library.within:
        return []
    name, phrase = library.within
    if name not in wheels or phrase.encode() not in wheels[name].text:
        raise UserError(
            f"no licence text for {library.title}, in {found_in}: {name}'s wheel does not have it"
        )
    return [wheels[name].text_name]


def _read_wheel(path: Path) -> Wheel:
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        # By content, as numpy has some texts twice.
        texts = {archive.read(name): name for name in names if _LICENCE_FILE.fullmatch(name)}
    joined = b"\n".join(f"==== {name}\n\n".encode() + text for text, name in texts.items())
    return Wheel(path.name, {name.partition("/")[0].lower() for name in names}, joined)
