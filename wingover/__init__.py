"""The public Python interface. It only re-exports: the code is in `game`, `systems` and `components`."""

from game import VERSION as __version__  # noqa: N811

__all__ = ["__version__"]
