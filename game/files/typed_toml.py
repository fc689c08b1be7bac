"""TOML as people type it. Valid TOML is read as it is; only a file that is not has its slips mended."""

import json
import re
import tomllib
from contextlib import suppress
from typing import Any

from game.errors import UserError

_MOST_MENDED_LINES = 10_000
#: A key with a whole multi-line string, or else one line that is not a comment.
_STATEMENT = re.compile(r"""^[^\n=#]*=[ \t]*("{3}|'{3})(?s:.*?)\1.*|^[^#\n].*""", re.MULTILINE)
_ASSIGNMENT = re.compile(r"""(\s*(?:[\w.+-]+|"[^"]*")\s*=\s*)([^#\n]*)(.*)""", re.DOTALL)
#: A list of tables or places, or one that goes on in the next line.
_LIST = re.compile(r"\[\s*(\{|\[[^\],]*,)|\[[^\]]*$")
#: Without quotes, TOML takes it for a comment.
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}\b")
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u2212\u00a0\u202f\u3000", '"""\'\'-   ')
_TWICE = "; that line gives a key or a table a second time"
_SPELLING = "; write true and false in lower case, other words in quotes, and numbers with no commas"
#: By how `tomllib` begins its message.
_HINTS = {
    "Invalid value": _SPELLING,
    "Cannot overwrite": _TWICE,
    "Cannot declare": _TWICE,
}


def parse_toml(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(mended(text))
    except (ValueError, RecursionError) as error:
        hint = next((hint for start, hint in _HINTS.items() if str(error).startswith(start)), "")
        raise UserError(f"{error}{hint}") from None


def mended(text: str) -> str:
    """Typographic marks become plain ones, and a bare value, such as `high`, `True` or `0,5`, a string."""
    return text if _parses(text) else _STATEMENT.sub(_mended_statement, text, _MOST_MENDED_LINES)


def _mended_statement(statement: re.Match[str]) -> str:
    if _parses(statement[0]):
        return statement[0]
    line = statement[0].translate(_TYPOGRAPHY)
    assignment = _ASSIGNMENT.fullmatch(line)
    if not assignment or _LIST.match(assignment[2]) or _parses(line):
        return line
    key, value, comment = assignment.groups()
    if not value and (colour := _COLOUR.match(comment)):
        return f'{key}"{colour[0]}"'
    string = json.dumps(value.rstrip().strip("'\""), ensure_ascii=False)
    return f"{key}{string} {comment}".rstrip()


def _parses(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
