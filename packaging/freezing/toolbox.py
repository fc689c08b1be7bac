"""The builds' own Python and tools, kept under build/ apart from the game's .venv.

The build scripts start on any Python from 3.11, with only its standard library.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from game.errors import UserError

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build"
#: A build is frozen for the Python that runs the tools, and Panda3D's Android wheels need this one.
PYTHON_VERSION = "3.13"
#: The release that supplies the tools, and the desktop archives' libraries, which must match them.
PANDA3D = "panda3d==1.10.16"
_OWN_PYTHON = ROOT / ".python" / "packaging"
_IS_FITTING = f"import sys, venv, ensurepip; sys.exit(not sys.version.startswith('{PYTHON_VERSION}.'))"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see --help)")


def run_script(main: Callable[[], int]) -> NoReturn:
    try:
        sys.exit(main())
    except (UserError, OSError) as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def fresh_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def run_step(
    doing: str,
    command: Sequence[str | Path],
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
) -> str:
    """Run a tool and return its output, which is also logged. A failure is told in one line."""
    print(f"{doing}...", file=sys.stderr)
    environment = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PYTHONUTF8": "1", **(variables or {})}
    environment.pop("PYTHONPATH", None)  # Whatever is on it would be frozen in.
    done = subprocess.run(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    output = done.stdout.decode(errors="replace")
    log = WORK / "packaging.log"
    WORK.mkdir(exist_ok=True)
    with log.open("a", encoding="utf-8") as file:
        file.write(f"\n== {doing}\n{output}")
    if done.returncode:
        last_line = (output.strip().splitlines() or ["no output"])[-1]
        raise UserError(f"{doing} failed: {last_line[:300]} (the rest is in {log})")
    return output


def installed_python() -> list[str] | None:
    """The command that starts a Python of the right version, if there is one."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    paths = [
        *pyenv.glob(f"versions/{PYTHON_VERSION}*/bin/python3"),
        *(ROOT / ".python").glob("*/bin/python3"),
        *_OWN_PYTHON.glob("**/python.exe"),
        *_OWN_PYTHON.glob("*/bin/python3"),
    ]
    commands = [[sys.executable], [f"python{PYTHON_VERSION}"], ["py", f"-{PYTHON_VERSION}"]]
    for command in (*commands, *([str(path)] for path in paths)):
        if shutil.which(command[0]):
            tried = subprocess.run([*command, "-c", _IS_FITTING], capture_output=True, check=False)
            if tried.returncode == 0:
                return command
    return None


def python_download(folder: Path = _OWN_PYTHON) -> list[str | Path] | None:
    """The command that would get the newest such Python into a folder, if a tool for it is installed."""
    for conda in filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))):
        wanted = ["--channel", "conda-forge", f"python={PYTHON_VERSION}", "pip"]
        return [conda, "create", "--yes", "--prefix", folder, *wanted]
    if uv := shutil.which("uv"):
        return [uv, "python", "install", "--no-bin", "--install-dir", folder, PYTHON_VERSION]
    return None


def tools_python(name: str, requirements: Sequence[str], base: Sequence[str] | None = None) -> Path:
    """The Python of an environment with `requirements`, made anew when they or the `base` Python change."""
    folder = WORK / f"{name}-tools"
    wanted = ["pip>=25.1", "setuptools>=77", "wheel>=0.45", *requirements]
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = folder / "installed.txt"
    contents = "\n".join([*wanted, *(base or ())])
    if python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == contents:
        return python
    base = base or installed_python()
    if base is None and (download := python_download()):
        run_step(f"Getting Python {PYTHON_VERSION}", download)
        base = installed_python()
    if base is None:
        raise UserError(
            f"building needs Python {PYTHON_VERSION}; install it, or uv or conda to fetch it with"
        )
    run_step("Making an environment for the tools", [*base, "-m", "venv", "--clear", folder])
    run_step("Installing the tools", [python, "-m", "pip", "install", *wanted])
    stamp.write_text(contents, encoding="utf-8")
    return python
