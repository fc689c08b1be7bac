"""Mistakes that a user can make, told in one line."""

import difflib
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable

_LONGEST_QUOTE = 60
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


class UserError(Exception):
    """Ends a command with its message, no traceback and exit status 2."""


def print_warning(line: str) -> None:
    print(f"wingover: warning: {line}", file=sys.stderr)


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def choose(typed: str, valid: Iterable[str], what: str) -> str:
    """The valid name that was typed, in any letter case; otherwise an error that names the nearest."""
    names = list(valid)
    name = unicodedata.normalize("NFKC", typed).strip().lower()
    for spelling in (name, name.replace("-", "_")):
        if spelling in names:
            return spelling
    raise UserError(describe_unknown(typed, names, what))


def describe_unknown(typed: str, valid: Iterable[str], what: str, most_listed: int = 100) -> str:
    names = list(valid)
    listed = ", ".join(names[:most_listed]) + (" and more" if len(names) > most_listed else "")
    word = typed.strip().lower()[:_LONGEST_QUOTE]
    longer = [name for name in names if name.startswith(f"{word}_")]
    nearest = longer or difflib.get_close_matches(word, names, n=1, cutoff=0.5)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"choose from: {listed or 'nothing'}"
    return f"unknown {what} {quoted(typed)}; {hint}"


def number(
    typed: str, what: str, low: float, high: float, warn: Callable[[str], None] = print_warning
) -> float:
    """A number in a range. A comma marks decimals or thousands; if both fit, decimals, with a warning."""
    fitting = [value for value in _readings(typed) if low <= value <= high]
    if not fitting:
        raise _out_of_range(typed, what, low, high)
    if len(fitting) > 1:
        decimal, thousands = fitting
        warn(f"{what} {quoted(typed)} is read as {decimal:g}; write {thousands:g} or {decimal:g} to be clear")
    return fitting[0]


def whole_number(typed: str, what: str, low: float, high: float) -> int:
    """Nobody writes a whole number with three decimals, so `1,000` is a thousand."""
    readings = _readings(typed)
    if not readings or not low <= readings[-1] <= high:
        raise _out_of_range(typed, what, low, high)
    if not readings[-1].is_integer():
        raise UserError(f"{what} must be a whole number, not {quoted(typed)}")
    return int(readings[-1])


def _readings(typed: str) -> list[float]:
    """What it could mean: first with a decimal comma, then with commas between thousands."""
    text = typed.strip().replace("\N{MINUS SIGN}", "-")
    try:
        readings = [float(text.replace(",", "."))]
    except ValueError:
        readings = []
    if _THOUSANDS.fullmatch(text):
        readings.append(float(text.replace(",", "")))
    return readings


def _out_of_range(typed: str, what: str, low: float, high: float) -> UserError:
    return UserError(f"{what} must be a number from {low:.10g} to {high:.10g}, not {quoted(typed)}")
