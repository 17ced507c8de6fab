"""Measuring the ruled lines along a mesh, one cell's edge at a time."""

from typing import NamedTuple

import cv2
import numpy as np

from sudoku_table._pictures.arrays import Array, Pixels
from sudoku_table._pictures.mesh import Mesh

_PITCH = 32
# The percentile that picks out a thin line, by side. More of a small board's lines are heavy.
_THIN_PERCENTILE = {4: 15, 6: 25, 9: 35}
_OFFSETS = np.arange(-7, 8)


class Edges(NamedTuple):
    """Measurements of the cell edges in one direction, by line and then by cell along it.

    `clearness` goes from 0 to 1. `errors` say how far, in cells, each lies from its expected place.
    """

    places: Array
    clearness: Array
    weights: Array
    errors: Array
    in_frame: Array


def edges(
    grey: Pixels, mesh: Mesh, corner: Array, cells: Array, spare: Array, side: int = 9
) -> tuple[Edges, Edges]:
    """Measure the vertical and then the horizontal edges of a block of `cells` from `corner`.

    A border of `spare` cells is measured too, relative to what is usual inside the block.
    """
    middle, reach = corner + cells / 2, cells / 2
    corner, cells = corner - spare, cells + 2 * spare
    board = mesh.straightened(grey, corner - 0.5, cells + 1, _PITCH)
    board = cv2.GaussianBlur(board.astype(np.float32), (0, 0), 0.8)
    light = cv2.blur(board, (2 * _PITCH, 2 * _PITCH)) + 40
    upright, level = (_profiles(view) for view in (board / light, (board / light).T))
    places = [_places(upright) + corner, _places(level)[..., ::-1] + corner]
    framed = [in_frame(grey, mesh.points(each)) for each in places]
    known = np.concatenate(
        [
            profiles[seen & (np.abs(at - middle) <= reach).all(axis=-1)]
            for profiles, at, seen in zip((upright, level), places, framed, strict=True)
        ]
    )
    from_paper = known[:, 12:-12] - np.median(known, axis=-1, keepdims=True)
    dark_lines = (from_paper.min(axis=-1) + from_paper.max(axis=-1) < 0).sum() >= len(known) / 2
    usual = np.percentile(_steepness(known), _THIN_PERCENTILE[side]) + 1e-3 if len(known) else 1

    def measured(profiles: Array, at: Array, seen: Array) -> Edges:
        ridges = _ridges(profiles if dark_lines else -profiles)
        near = ridges * np.exp(-((_OFFSETS / 5) ** 2))
        crest = np.maximum(near - 0.6 * near.max(axis=-1, keepdims=True), 0) + 1e-9
        errors = crest @ _OFFSETS / crest.sum(axis=-1) / _PITCH
        clearness = np.minimum(1, 2 * _steepness(profiles) / usual) * seen
        return Edges(at, clearness, ridges.sum(axis=-1), errors, seen)

    return measured(upright, places[0], framed[0]), measured(level, places[1], framed[1])


def in_frame(picture: Pixels, points: Array) -> Array:
    return np.asarray(((points >= 0) & (points <= np.array(picture.shape[1::-1]) - 1)).all(axis=-1))


def _profiles(board: Array) -> Array:
    """The brightness across each vertical edge. A median along it keeps lines and drops numbers."""
    half = _PITCH // 2
    rows = board[half:-half].reshape(-1, _PITCH, board.shape[1])[:, 5:-5:2]
    along = np.median(rows, axis=1)
    profiles = along.reshape(len(along), -1, _PITCH).transpose(1, 0, 2)
    return np.asarray((profiles[..., 1:] + profiles[..., :-1]) / 2)


def _ridges(profiles: Array) -> Array:
    """How much darker each point is than the paper on both sides of it."""
    left = np.maximum.accumulate(profiles[..., 4:], axis=-1)[..., :-4]
    right = np.maximum.accumulate(profiles[..., -5::-1], axis=-1)[..., :-4][..., ::-1]
    return np.asarray(np.minimum(left, right) - profiles[..., 4:-4])[..., 4:-4]


def _places(profiles: Array) -> Array:
    line, along = np.indices(profiles.shape[:2])
    return np.dstack([line, along + 0.5])


def _steepness(profiles: Array) -> Array:
    """The steepest change in each profile, whether from a line or the edge of a shaded cell."""
    return np.asarray(np.abs(np.diff(profiles[..., 9:-9], axis=-1)).max(axis=-1))
