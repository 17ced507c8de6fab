"""Names for the arrays that OpenCV and NumPy pass about."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Pixels = Array
"""Rows of 8-bit pixels, grey or RGB."""
