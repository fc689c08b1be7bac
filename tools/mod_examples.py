"""Follows docs/mods.md as a reader would: `mod_examples.py PYTHON`, in an empty user folder.

A block of Python is saved under the name that the words before it give, or else is run. A block of commands
is run, but for `play`. One that is followed by a block of text must print exactly that. It needs a display.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "docs" / "mods.md"
_BLOCK = re.compile(
    r"(?:`(mods/\w+\.py)`:\n\n)?```(python|sh)\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL
)


def first_fault(python: str, home: Path) -> str:
    """What is wrong with the page, or "" if nothing is."""
    environment = os.environ | {"WINGOVER_HOME": str(home)}
    prelude = f'wingover() {{ [ "$1" = play ] || "{python}" -m game "$@"; }}\n'
    for name, language, code, printed in _BLOCK.findall(PAGE.read_text(encoding="utf-8")):
        command = [python, "-c", code] if language == "python" else ["bash", "-ec", prelude + code]
        if name:
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(code, encoding="utf-8")
            command = [python, "-m", "game", "sim", "island", "--set", "flight=real", "--seconds", "1"]
        done = subprocess.run(
            command, cwd=home, env=environment, capture_output=True, text=True, timeout=300, check=False
        )
        if done.returncode or done.stderr or (printed and done.stdout != printed):
            return f"{code}\nended with {done.returncode}, and printed:\n{done.stdout[-2000:]}{done.stderr}"
    return ""


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(first_fault(sys.argv[1], Path(scratch)) or 0)
