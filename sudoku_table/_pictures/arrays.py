"""Type aliases for NumPy and OpenCV arrays, and grouping by connectivity."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Pixels = Array
"""Rows of 8-bit pixels, grey or RGB."""


def joined_groups(near: Array, among: Iterable[int] | None = None) -> list[list[int]]:
    """The connected components of the adjacency matrix `near`, largest first."""
    groups, left = [], set(range(len(near)) if among is None else among)
    while left:
        group = [left.pop()]
        for index in group:
            joining = left.intersection(np.flatnonzero(near[index]).tolist())
            group += joining
            left -= joining
        groups.append(sorted(group))
    return sorted(groups, key=len, reverse=True)
