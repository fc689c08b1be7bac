"""Keeps the scenery of the mode in play, so that its next round starts at once, and of no other."""

from collections.abc import Callable
from functools import lru_cache

_emptiers: list[Callable[[], None]] = []


def cached[**P, R](build: Callable[P, R]) -> Callable[P, R]:
    """Remembers the last result, until `clear_cache`."""
    cached = lru_cache(maxsize=1)(build)
    _emptiers.append(cached.cache_clear)
    return cached  # type: ignore[return-value]


def clear_cache() -> None:
    for empty in _emptiers:
        empty()
