"""Runs the examples of docs/python.md as a reader would: `doc_examples.py PYTHON`, from an empty folder.

An example that is followed by a block of text must print exactly that. One that defines tests is given to
pytest, which that Python must have, as it must the `gym` extra.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

PAGE = Path(__file__).resolve().parents[1] / "docs" / "python.md"
_EXAMPLE = re.compile(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)


class Example(NamedTuple):
    code: str
    printed: str


def examples() -> list[Example]:
    return [Example(*blocks) for blocks in _EXAMPLE.findall(PAGE.read_text(encoding="utf-8"))]


def fault_of(example: Example, python: str, folder: Path) -> str:
    """What is wrong with an example, or "" if nothing is."""
    is_test = "\ndef test_" in example.code
    file = folder / ("test_example.py" if is_test else "example.py")
    file.write_text(example.code, encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [python, *(("-m", "pytest") if is_test else ("-W", "error::UserWarning")), file.name]
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300, check=False
    )
    if done.returncode or not (is_test or done.stdout == example.printed):
        return f"{example.code}\nended with {done.returncode}, and printed:\n{done.stdout}{done.stderr}"
    return ""


if __name__ == "__main__":
    for each in examples():
        with tempfile.TemporaryDirectory() as scratch:
            if fault := fault_of(each, sys.argv[1], Path(scratch)):
                sys.exit(fault)
