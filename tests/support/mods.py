import json
import textwrap

from game.cli import main
from game.files.folders import mod_folder
from support.rounds import ROOT

EXAMPLES = ROOT / "examples" / "mods"
#: One line, so that the line after it is line 2.
IMPORTS = "import esper; from dataclasses import dataclass; from wingover import *\n"
#: Pops each of the example's balloons with a dart, on a straight climb.
DARTS = "0.1 stick_y -0.12\n" + "".join(f"{tenth / 10} dart\n" for tenth in range(22, 230, 2))


def save_mod(text, name="mine.py"):
    path = mod_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(IMPORTS + textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def install_example(name):
    mod_folder().mkdir(parents=True, exist_ok=True)
    path = mod_folder() / f"{name}.py"
    path.write_bytes((EXAMPLES / path.name).read_bytes())
    return path


def sim(capsys, mode, seconds, *flags):
    """The trace, and what went to standard error."""
    capsys.readouterr()
    assert main(["sim", mode, "--seconds", str(seconds), *map(str, flags)]) == 0
    output = capsys.readouterr()
    return [json.loads(line) for line in output.out.splitlines()], output.err
