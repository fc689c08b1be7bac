"""Mistakes that a user can make, told in one line."""

import difflib
import math
import unicodedata
from collections.abc import Iterable

_LONGEST_QUOTE = 60


class Mistake(Exception):  # noqa: N818 (it is the user's word for it)
    """Ends a command with its message, no traceback and exit status 2."""


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def choose(typed: str, valid: Iterable[str], what: str) -> str:
    """The valid name that was typed, in any letter case; otherwise a mistake that names the nearest."""
    names = list(valid)
    name = unicodedata.normalize("NFKC", typed).strip().lower()
    for spelling in (name, name.replace("-", "_")):
        if spelling in names:
            return spelling
    nearest = difflib.get_close_matches(name[:_LONGEST_QUOTE], names, n=1, cutoff=0.5)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"choose from: {', '.join(names) or 'nothing'}"
    raise Mistake(f"unknown {what} {quoted(typed)}; {hint}")


def number(typed: str, what: str, low: float, high: float) -> float:
    """A number in a range. A decimal comma and a typographic minus are read as meant."""
    try:
        value = float(typed.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise Mistake(f"{what} must be a number from {low:.10g} to {high:.10g}, not {quoted(typed)}")
    return value


def whole_number(typed: str, what: str, low: int, high: int) -> int:
    value = number(typed, what, low, high)
    if not value.is_integer():
        raise Mistake(f"{what} must be a whole number, not {quoted(typed)}")
    return int(value)
