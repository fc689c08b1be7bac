"""Mends the slips that people make when they type TOML, and leaves everything else as it is."""

import json
import re
import tomllib

_ASSIGNMENT = re.compile(r"""(\s*(?:[\w.+-]+|"[^"]*")\s*=\s*)(.*?)(\s*(?:#.*)?)""")
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u2212\u00a0\u202f\u3000", '"""\'\'-   ')


def mended(text: str) -> str:
    """A bare value that TOML rejects, such as `high`, `True` or `0,5`, becomes a string."""
    return "\n".join(_mended_line(line) for line in text.split("\n"))


def _mended_line(line: str) -> str:
    if _parses(line):
        return line
    line = line.translate(_TYPOGRAPHY)
    match = _ASSIGNMENT.fullmatch(line)
    if _parses(line) or not match or (match[2].startswith("[") and "]" not in match[2]):
        return line
    return f"{match[1]}{json.dumps(match[2].strip('\'"'), ensure_ascii=False)}{match[3]}"


def _parses(line: str) -> bool:
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return False
    return True
