"""Finding every Sudoku grid in a picture."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_table._pictures.arrays import Array, Pixels
from sudoku_table._pictures.cell_shapes import cell_shapes
from sudoku_table._pictures.mesh import Cluster, Mesh, clusters
from sudoku_table._pictures.ruling import Edges, edges, in_frame
from sudoku_table._pictures.variants import odd_boxes
from sudoku_table._sudoku.grid import CLASSIC, SIDES, Geometry, geometry_for

_SEARCHED_AT = (780, 1700, 390)
"""The sizes to search at, each as the side in pixels of a square picture of the same area."""
_MOST_CLUSTERS, _WIDEST_CLUSTER = 24, 40
_ORIGIN = np.zeros(2)
_LEAST_BOX_LINE_CONTRAST, _LARGEST_SMALL_PITCH = 0.15, 48


class FoundGrid(NamedTuple):
    """A grid located in a picture, before its numbers are read.

    `ruled` is how clear the lines round each cell are, from 0 to 1. `boxed`: the lines between
    boxes are heavier. `runs_on`: its lines continue past its edge. `stops_short`: a row and a
    column have no lines, though they are in the picture. `on_end`: its oblong boxes are taller than
    wide in the picture. `weights` are those of its vertical and its horizontal edges.
    """

    geometry: Geometry
    mesh: Mesh
    ruled: Array
    boxed: bool
    runs_on: bool
    stops_short: bool
    on_end: bool
    weights: tuple[Array, Array]

    @property
    def centres(self) -> Array:
        """The centres of its cells, in picture coordinates."""
        return self.mesh.points(centres_of(self.geometry))


def centres_of(geometry: Geometry) -> Array:
    return np.asarray(np.dstack(np.meshgrid(*[range(geometry.side)] * 2)) + 0.5)


def find_grids(grey: Pixels) -> list[FoundGrid]:
    """Find every grid. It tries several sizes: small print needs many pixels, blurred print few."""
    found: list[FoundGrid] = []
    for scale in dict.fromkeys(min(1, side / grey.size**0.5) for side in _SEARCHED_AT):
        small = shrunk(grey, scale)
        for cluster, _ in zip(clusters(cell_shapes(small)), range(_MOST_CLUSTERS), strict=False):
            points = (cluster.points + 0.5) / scale - 0.5
            if not any(_holds(grid, points).mean() > 0.8 and _is_whole(grid) for grid in found):
                for grid in _grids_in(small, cluster):
                    found.append(grid._replace(mesh=grid.mesh.scaled(1 / scale)))
    best: list[FoundGrid] = []
    for grid in sorted(found, key=lambda grid: -grid.ruled.mean() - 0.1 * grid.boxed):
        if not any(_overlap(grid, other) for other in best):
            best.append(grid)
    return best


def shrunk(picture: Pixels, scale: float) -> Pixels:
    if scale >= 1:
        return picture
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def _is_whole(grid: FoundGrid) -> bool:
    return bool(grid.ruled.min() > 0.6)


def _holds(grid: FoundGrid, points: Array) -> Array:
    half = grid.geometry.side / 2
    return np.asarray((np.abs(grid.mesh.places(points) - half) < half).all(axis=-1))


def _overlap(one: FoundGrid, other: FoundGrid) -> bool:
    pairs = ((one, other), (other, one))
    return any(_holds(a, b.centres).mean() > 0.25 for a, b in pairs)


def _grids_in(grey: Pixels, cluster: Cluster) -> Iterator[FoundGrid]:
    """The grids in a cluster. There can be several, since adjacent grids can share a mesh."""
    if whole := _small_grid(grey, cluster):
        yield whole
        return
    if len(cluster.places) < _WIDEST_CLUSTER**2:
        small = [grid for part in cluster.islands() if (grid := _small_grid(grey, part))]
        yield from small
        for grid in small:
            cluster = Cluster(*(each[~_holds(grid, cluster.points)] for each in cluster))
    if len(cluster.places) and np.ptp(cluster.places, axis=0).max() == 2:
        # Where thin lines are too faint to close a cell, it was the boxes that were found.
        boxes = Cluster((cluster.places - cluster.places.min(axis=0) + 0.5) * 3, cluster.points)
        yield from filter(None, [_fitted(grey, boxes.mesh(), CLASSIC)])
    while (mesh := cluster.mesh()) and np.ptp(cluster.places) < _WIDEST_CLUSTER:
        corner = _best_corner(grey, mesh, cluster)
        inside = cluster.within(corner)
        own = Cluster(cluster.places[inside] - corner, cluster.points[inside])
        grid = _fitted(grey, own.mesh(), CLASSIC)
        if grid is None:
            return
        yield grid
        cluster = Cluster(cluster.places[~inside], cluster.points[~inside])


def _small_grid(grey: Pixels, cluster: Cluster) -> FoundGrid | None:
    """The 4×4 or 6×6 grid that the cluster spans, if there is one."""
    across, down = (np.ptp(cluster.places, axis=0) + 1).astype(int).tolist()
    if across != down or across not in SIDES[:-1]:
        return None
    if not (
        mesh := Cluster(cluster.places - cluster.places.min(axis=0) + 0.5, cluster.points).mesh()
    ):
        return None
    # Its cells can be so large that sampling them would skip the thin lines.
    scale = min(1, _LARGEST_SMALL_PITCH / max(1, mesh.pitch))
    grid = _fitted(shrunk(grey, scale), mesh.scaled(scale), geometry_for(across))
    # A piece of a larger grid runs on, or has its heavy lines elsewhere.
    if not grid or grid.runs_on or not (grid.boxed or odd_boxes(grid.geometry, *grid.weights)):
        return None
    return grid._replace(mesh=grid.mesh.scaled(1 / scale))


def _best_corner(grey: Pixels, mesh: Mesh, cluster: Cluster) -> Array:
    """The corner of the 9×9 block of cells with the clearest inner lines.

    Many grids have no frame. Anything outside the picture counts as half clear, so that a cut-off
    grid can extend there.
    """
    low, high = np.floor(cluster.places.min(axis=0)), np.ceil(cluster.places.max(axis=0))
    spare = np.maximum(1, 9 - (high - low))
    scores = np.zeros((high - low + 2 * spare - 8).astype(int))
    for axis, lines in enumerate(edges(grey, mesh, low, high - low, spare)):
        clear = sliding_window_view(np.where(lines.in_frame, lines.clearness, 0.6), (10, 9))
        heavy = _box_line_contrast(sliding_window_view(lines.weights, (10, 9)), 3)
        score = clear[..., 1:-1, :].sum(axis=(2, 3)) + 0.3 * clear[..., ::9, :].sum(axis=(2, 3))
        scores += (score + 4 * np.clip(heavy, -1, 1)).transpose(axis, 1 - axis)
    return np.asarray(low - spare + np.unravel_index(scores.argmax(), scores.shape))


def _box_line_contrast(weights: Array, box: int) -> Array:
    """The logarithm of how much heavier every `box`-th inner line is than the others."""
    lines = np.median(weights, axis=-1)[..., 1:-1] + 0.02
    heavy = np.arange(1, lines.shape[-1] + 1) % box == 0
    return np.asarray(np.log(lines[..., heavy].min(axis=-1) / np.sort(lines[..., ~heavy])[..., -2]))


def _fitted(grey: Pixels, mesh: Mesh | None, geometry: Geometry) -> FoundGrid | None:
    cells, centres = np.full(2, geometry.side), centres_of(geometry)
    if mesh is None or not 7 < mesh.pitch < max(grey.shape) * 2.25 / geometry.side:
        return None
    if in_frame(grey, mesh.points(centres)).mean() < 0.3:
        return None
    for _ in range(2):
        for axis, lines in enumerate(edges(grey, mesh, _ORIGIN, cells, _ORIGIN, geometry.side)):
            # Where there is no frame, the side of a number can pass for a piece of one.
            trust = (
                lines.clearness * np.percentile(lines.clearness, 30, axis=1)[:, None]
            ).ravel() ** 2
            mesh = mesh.bent(axis, lines.places.reshape(-1, 2), lines.errors.ravel(), trust)
    around = edges(grey, mesh, _ORIGIN, cells, _ORIGIN + 1, geometry.side)
    upright, level = (Edges(*(part[1:-1, 1:-1] for part in lines)) for lines in around)
    ruled = (_cell_clearness(upright).T + _cell_clearness(level)) / 2
    seen = np.ma.array(ruled, mask=~in_frame(grey, mesh.points(centres)))
    if seen.mask.all() or (seen > 0.9).sum() < min(16, seen.size * 0.75):
        return None
    stops_short = all(seen.mean(axis=axis).min() < 0.55 for axis in (0, 1))
    box = geometry.box_width, geometry.box_height
    lying, on_end = (
        bool(
            min(
                _box_line_contrast(upright.weights, across), _box_line_contrast(level.weights, down)
            )
            > _LEAST_BOX_LINE_CONTRAST
        )
        for across, down in (box, box[::-1])
    )
    aligned = [(lines.clearness > 0.8) & (np.abs(lines.errors) < 0.1) for lines in around]
    beyond = [
        min(a[2:-2, end].mean(), b[end, 1:-1].mean())
        for a, b in (aligned, aligned[::-1])
        for end in (0, -1)
    ]
    runs_on = bool(max(beyond) > 0.7)
    return FoundGrid(
        geometry,
        mesh,
        ruled,
        lying or on_end,
        runs_on,
        stops_short,
        on_end and not lying,
        (upright.weights, level.weights),
    )


def _cell_clearness(lines: Edges) -> Array:
    """The mean clearness of each cell's two edges in one direction, ignoring the frame."""
    inner = lines.clearness[1:-1]
    both = np.concatenate([inner[:1], inner, inner[-1:]])
    return np.asarray((both[:-1] + both[1:]) / 2)
