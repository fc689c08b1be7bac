"""Tells the voids that are sea, which many surveys leave out, from those that are gaps in the land."""

import numpy as np
from numpy.typing import NDArray

from components.terrain import Floats, Mask

#: Voids are grouped on a grid of at most this many blocks a side.
_BLOCKS = 512
#: A sea is at least this share of the file, and half of its shore is no higher than this many metres.
_LEAST_SEA = 0.01
_HIGHEST_SHORE = 100


def find_sea(heights: Floats, void: Mask) -> Mask:
    """The large voids that reach the edge, and whose shore is low: in metres, and against the rest."""
    if not _rim(void).any():
        return np.zeros_like(void)
    block = -(-max(void.shape) // _BLOCKS)
    blocks = void
    for axis in (0, 1):
        blocks = np.logical_or.reduceat(blocks, np.arange(0, void.shape[axis], block), axis)
    labels = _label(blocks)
    rows, columns, shore = _shore(heights, void)
    shore_labels = labels[rows // block, columns // block]
    sizes = np.bincount(labels.ravel())
    limit = min(np.median(heights[~void][::block]), _HIGHEST_SHORE)
    seas = [
        label
        for label in np.unique(_rim(labels)[_rim(blocks)])
        if sizes[label] >= _LEAST_SEA * blocks.size and _is_low(shore[shore_labels == label], limit)
    ]
    return void & np.isin(labels, seas).repeat(block, 0).repeat(block, 1)[: len(void), : void.shape[1]]


def _is_low(shore: Floats, limit: float) -> bool:
    return bool(len(shore) and np.median(shore) <= limit)


def _rim(grid: Floats) -> Floats:
    return np.concatenate([grid[0], grid[-1], grid[:, 0], grid[:, -1]])


def _shore(heights: Floats, void: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """For each void beside ground: its row, its column, and the height of that ground."""
    found = []
    for down, across in ((1, 0), (0, 1)):
        rows, columns = np.nonzero(np.diff(void, axis=across))
        second_is_void = void[rows + down, columns + across]
        ground = np.fmax(heights[rows, columns], heights[rows + down, columns + across])
        found.append((rows + down * second_is_void, columns + across * second_is_void, ground))
    rows, columns, ground = map(np.concatenate, zip(*found, strict=True))
    return rows, columns, ground


def _label(mask: Mask) -> NDArray[np.intp]:
    """One number for each connected part of a mask, and another for each cell outside it: a union-find."""
    cells = np.arange(mask.size).reshape(mask.shape)
    above = cells[:-1][mask[:-1] & mask[1:]]
    left = cells[:, :-1][mask[:, :-1] & mask[:, 1:]]
    pairs = np.concatenate([(above, above + mask.shape[1]), (left, left + 1)], axis=1)
    roots = cells.ravel()
    while (roots[pairs[0]] != roots[pairs[1]]).any():
        ends = roots[pairs]
        np.minimum.at(roots, ends.max(axis=0), ends.min(axis=0))
        while (roots != roots[roots]).any():
            roots = roots[roots]
    return roots.reshape(mask.shape)
