"""Fills the holes in a survey from the ground around them."""

import numpy as np

from components.terrain import Floats, Mask

_SMOOTHING_PASSES = 4


def fill_voids(heights: Floats, void: Mask) -> None:
    """In place. A copy of half the size is filled first, so a hole of any size takes few passes.

    Every new height is an average of old ones, so the lowest and the highest stay as they are.
    """
    if not void.any():
        return
    heights[void] = 0
    rows, columns = heights.shape
    totals, counts = (np.zeros(((rows + 1) // 2, (columns + 1) // 2), np.float32) for _ in range(2))
    for down, across in ((0, 0), (0, 1), (1, 0), (1, 1)):
        part = heights[down::2, across::2]
        totals[: part.shape[0], : part.shape[1]] += part
        counts[: part.shape[0], : part.shape[1]] += ~void[down::2, across::2]
    totals /= np.maximum(counts, 1)
    fill_voids(totals, counts == 0)
    np.copyto(heights, totals.repeat(2, axis=0).repeat(2, axis=1)[:rows, :columns], where=void)
    for _ in range(_SMOOTHING_PASSES):
        edged = np.pad(heights, 1, "edge")
        around = edged[:-2, 1:-1] + edged[2:, 1:-1]
        around += edged[1:-1, :-2]
        around += edged[1:-1, 2:]
        np.divide(around, 4, out=heights, where=void)
