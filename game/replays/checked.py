"""Values from someone else's file. Each comes back as what it should be, or raises `ValueError`."""

from typing import Any

import numpy as np

from components.terrain import Floats

#: No place in any world is further out, in metres.
FARTHEST = 1e8


def text(value: Any, longest: int = 2000) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError("a text is missing or too long")
    return value.encode(errors="replace").decode()  # JSON can spell half a character.


def file_name(value: Any) -> str:
    """Bytes that are no letters stay as they are, or the file would not be found again."""
    text(value, 5000)
    return str(value)


def flag(value: Any) -> bool:
    return bool(whole(int(value) if isinstance(value, bool) else value, 0, 1))


def real(value: Any, low: float = -FARTHEST, high: float = FARTHEST) -> float:
    if type(value) not in (int, float) or not low <= value <= high:
        raise ValueError("a number is missing or out of range")
    return float(value)


def whole(value: Any, low: int = 0, high: int = 2**32) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError("a whole number is missing or out of range")
    return value


def listed(value: Any, most: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > most:
        raise ValueError("a list is missing or too long")
    return value


def table(value: Any, most: int = 100) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > most:
        raise ValueError("a table is missing or too long")
    return value


def columns(value: Any, count: int, most_rows: int) -> Floats:
    """Lists of whole numbers, all of one length, as the rows that they make."""
    lists = [listed(column, most_rows) for column in listed(value, count)]
    if any(set(map(type, column)) != {int} for column in lists):
        raise ValueError("a table of numbers holds something else")
    numbers = np.array(lists)
    if numbers.dtype.kind != "i" or numbers.ndim != 2 or len(numbers) != count:
        raise ValueError("a table of numbers has the wrong shape")
    return numbers.T.astype(float)
