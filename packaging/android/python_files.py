"""Where a user's Python goes on the phone, and what it takes along."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.errors import UserError

FOLDERS = ("maneuvers", "mods")

_MOST_FILES = 2000
#: A file may lie in the checkout, beside these.
_THE_GAMES_OWN = ("wingover", "game", "systems", "components")
_MOD = re.compile(r"\b(Feature|Mode)\(|\bProcessor\b")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from[ \t]+\.?(\w+)|(?:from[ \t]+\.[ \t]+)?import[ \t]+([^\n#]+))")
_NAMED_FILE = re.compile(r"""["']([^"'\n/\\]+\.(?:png|toml))["']""")


def is_python(path: Path) -> bool:
    """A file, a package, or one of the user's two folders of them."""
    if path.is_dir():
        return path.resolve().name in FOLDERS or (path / "__init__.py").is_file()
    return path.suffix.lower() == ".py" and path.is_file()


def python_places(path: Path) -> dict[str, Path]:
    """Each file by its place in the phone's folder. Helpers come before what imports them."""
    path = path.resolve() if path.is_dir() else path.absolute()
    if path.is_dir() and path.name in FOLDERS:
        return {f"{path.name}/{file.relative_to(path).as_posix()}": file for file in _files_in(path)}
    folder = _folder_for(path)
    needed = [path]
    for each in needed:
        needed += [other for other in _beside(each) if other not in needed]
    files = (file for each in reversed(needed) for file in _files_in(each))
    return {f"{folder}/{file.relative_to(path.parent).as_posix()}": file for file in files}


def _folder_for(path: Path) -> str:
    if path.parent.name in FOLDERS:
        return path.parent.name
    if path.name.startswith("_"):
        raise UserError(f"{path}: the game passes over it unless it is imported; push what imports it")
    text = _text_of(path)
    return "mods" if path.is_dir() or ("ManeuverSystem" not in text and _MOD.search(text)) else "maneuvers"


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"), reverse=True)
        if file.is_file() and not re.search(r"(^|/)(\.|__pycache__)", file.relative_to(path).as_posix())
    ]
    if len(found) > _MOST_FILES:
        raise UserError(f"{path}: it has {len(found)} files, and the limit is {_MOST_FILES}")
    return found


def _text_of(path: Path) -> str:
    """With its zeros gone, a name is ASCII in every encoding."""
    sources = (file for file in _files_in(path) if file.suffix.lower() == ".py")
    return "\n".join(file.read_bytes().replace(b"\0", b"").decode("utf-8", "ignore") for file in sources)


def _beside(path: Path) -> Iterator[Path]:
    """The helpers that it imports, and the pictures and scores that it names."""
    text = _text_of(path).lstrip("\ufeff")
    for module, several in _IMPORT.findall(text):
        for name in [module] if module else re.findall(r"(?:^|,)[\s(]*(\w+)", several):
            if (path.parent / f"{name}.py").is_file():
                yield path.parent / f"{name}.py"
            elif any((path.parent / name).glob("**/*.py")) and name not in _THE_GAMES_OWN:
                yield path.parent / name
    yield from filter(Path.is_file, (path.parent / name for name in _NAMED_FILE.findall(text)))
