"""Joining cell shapes into meshes, which may be tilted and bent and have gaps."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from sudoku_table._pictures.arrays import Array, Pixels, joined_groups
from sudoku_table._pictures.cell_shapes import CellShapes

_FEWEST_CELLS = 6
_POWERS = np.array([(x, y) for x in range(5) for y in range(5 - x)])
_STIFFNESS = 0.004 * 2.0 ** _POWERS.sum(axis=1)
_HALF, _GAP = 4.5, 1.22


class Mesh(NamedTuple):
    """A map from places, counted in cells, to points of the picture.

    A place is moved by the polynomial `bend`, for the curve of the page, and then seen in
    `perspective`. The bend is known only for the nine by nine cells that start at (0, 0).
    """

    perspective: Array
    bend: Array = np.zeros((len(_POWERS), 2))

    def points(self, places: Array) -> Array:
        return _projected(places + _terms(places) @ self.bend, self.perspective)

    def places(self, points: Array) -> Array:
        flat = _projected(points, np.linalg.inv(self.perspective))
        return np.asarray(flat - _terms(flat) @ self.bend)

    def bent(self, axis: int, places: Array, errors: Array, weights: Array) -> "Mesh":
        """The mesh bent further along `axis`, to correct the `errors` measured at `places`."""
        terms, trust = _terms(places), weights
        for _ in range(3):
            weighted = terms.T * trust
            change = np.linalg.solve(weighted @ terms + np.diag(_STIFFNESS), weighted @ errors)
            trust = weights / (1 + ((errors - terms @ change) / 0.06) ** 2)
        return self._replace(bend=self.bend + np.outer(change, np.eye(2)[axis]))

    def scaled(self, factor: float) -> "Mesh":
        """The mesh for the same picture resized by `factor`."""
        shift = (factor - 1) / 2
        resize = np.array([[factor, 0, shift], [0, factor, shift], [0, 0, 1]])
        return self._replace(perspective=resize @ self.perspective)

    @property
    def pitch(self) -> float:
        """The side of a cell, in pixels."""
        corners = self.points(np.array([(3.0, 3), (6, 3), (6, 6), (3, 6)]))
        return float(np.sqrt(cv2.contourArea(corners.astype(np.float32))) / 3)

    def straightened(self, picture: Pixels, start: Array, cells: Array, pitch: int) -> Pixels:
        """A flat image of `cells` (across, down) from `start`, at `pitch` pixels to a cell."""
        width, height = np.rint(cells * pitch).astype(int)
        # The map is smooth, so it is worked out coarsely and enlarged, with a border to spare.
        step = 4
        y, x = np.mgrid[-step : height + 2 * step : step, -step : width + 2 * step : step]
        coarse = self.points((np.dstack([x, y]) + step / 2) / pitch + start).astype(np.float32)
        fine = cv2.resize(coarse, None, fx=step, fy=step)[step:, step:][:height, :width]
        return cv2.remap(
            picture, fine[..., 0], fine[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )


class Cluster(NamedTuple):
    """Cells that lie on one mesh, with their centres as grid `places` and as picture `points`."""

    places: Array
    points: Array

    def mesh(self) -> Mesh | None:
        if len(self.places) < _FEWEST_CELLS or np.linalg.eigvalsh(np.cov(self.places.T))[0] < 0.12:
            return None
        perspective, _ = cv2.findHomography(self.places, self.points)
        if perspective is None or np.linalg.cond(perspective) > 1e10:
            return None
        mesh = Mesh(perspective)
        errors = mesh.places(self.points) - self.places
        for axis in (0, 1):
            mesh = mesh.bent(axis, self.places, errors[:, axis], np.full(len(errors), 0.1))
        return mesh

    def islands(self) -> Iterator["Cluster"]:
        """Split the cluster at its gaps, such as those between several small grids on one page."""
        apart = np.linalg.norm(self.points[:, None] - self.points, axis=-1)
        pitch = np.sort(apart, axis=1)[:, 1]
        for part in joined_groups(apart < _GAP * np.maximum(pitch, pitch[:, None])):
            yield Cluster(self.places[part], self.points[part])

    def within(self, corner: Array) -> Array:
        """A mask of the cells inside the 9×9 block that starts at `corner`."""
        return np.asarray((np.abs(self.places - corner - _HALF) < _HALF).all(axis=1))


def clusters(shapes: CellShapes) -> Iterator[Cluster]:
    """Group the shapes into clusters, largest first."""
    if len(shapes.centres) < _FEWEST_CELLS:
        return
    neighbours, taken = _neighbours(shapes), set[int]()
    seeds = sorted(range(len(neighbours)), key=lambda shape: -len(neighbours[shape]))
    groups = [_joined(seed, shapes, neighbours, taken) for seed in seeds if seed not in taken]
    used = set[int]()
    for group in sorted(groups, key=len, reverse=True):
        # A neighbouring cluster may have taken only part of this grid, so count what is left.
        if len(set(group.values()) - used) >= _FEWEST_CELLS:
            whole = _across_gaps(group, shapes)
            used.update(whole.values())
            yield _cluster(whole, shapes)


Group = dict[tuple[int, int], int]
"""Maps a column and row to the index of the shape there."""


def _neighbours(shapes: CellShapes) -> list[list[int]]:
    """For each shape, the adjacent shapes of about the same size."""
    centres, sides = shapes
    sizes = np.sqrt(np.abs(np.linalg.det(sides)))
    nearest = cv2.BFMatcher().knnMatch(centres, centres, min(12, len(centres)))
    near = np.array([[match.trainIdx for match in matches] for matches in nearest])
    steps = np.abs(np.linalg.solve(sides, (centres[near] - centres[:, None]).transpose(0, 2, 1)))
    along, aside = steps.max(axis=1), steps.min(axis=1)
    alike = np.abs(np.log(sizes[near] / sizes[:, None])) < 0.28
    beside = alike & (along > 0.9) & (along < 1.75) & (aside < 0.25)
    return [row[chosen].tolist() for row, chosen in zip(near, beside, strict=True)]


def _joined(seed: int, shapes: CellShapes, neighbours: list[list[int]], taken: set[int]) -> Group:
    """The group reached from `seed`.

    Each shape passes its axes on to the next, so that the walk can follow a curve.
    """
    axes = _upright(shapes.sides[seed])
    group, queue = {(0, 0): seed}, [(seed, np.zeros(2, int), axes)]
    taken.add(seed)
    for shape, place, axes in queue:
        for other in neighbours[shape]:
            if other not in taken and shape in neighbours[other]:
                offset = shapes.centres[other] - shapes.centres[shape]
                step = np.linalg.solve(axes, offset)
                axis = int(np.abs(step).argmax())
                move = np.sign(step).astype(int) * (np.arange(2) == axis)
                column, row = (place + move).tolist()
                if group.setdefault((column, row), other) == other:
                    taken.add(other)
                    onward = axes.copy()
                    onward[:, axis] = offset * move[axis]
                    queue.append((other, place + move, onward))
    return group


def _upright(sides: Array) -> Array:
    """The same sides, the first pointing most nearly right and the second down."""
    across, down = sorted(sides.T, key=lambda side: -abs(side[0]) / np.hypot(*side))
    across = across * np.sign(across[0])
    return np.stack([across, down * np.sign(np.linalg.det([across, down]))], axis=1)


def _across_gaps(group: Group, shapes: CellShapes) -> Group:
    """Extend a group with the shapes that fit its mesh, but that faint lines had cut off."""
    areas = np.abs(np.linalg.det(shapes.sides))
    for _ in range(4):
        middle = np.rint(np.mean(list(group), axis=0)).astype(int) - 4
        group = {(x - int(middle[0]), y - int(middle[1])): shape for (x, y), shape in group.items()}
        mesh = _cluster(group, shapes).mesh()
        if mesh is None:
            break
        places = mesh.places(shapes.centres) - 0.5
        whole, before = np.rint(places), len(group)
        near = (whole >= np.min(list(group), axis=0) - 3) & (
            whole <= np.max(list(group), axis=0) + 3
        )
        fits = (near & (np.abs(places - whole) < 0.17)).all(axis=1)
        alike = np.abs(np.log(areas / np.median(areas[list(group.values())]))) < 0.7
        for shape in np.flatnonzero(fits & alike):
            group.setdefault((int(whole[shape, 0]), int(whole[shape, 1])), int(shape))
        if len(group) == before:
            break
    return group


def _cluster(group: Group, shapes: CellShapes) -> Cluster:
    return Cluster(np.array(list(group)) + 0.5, shapes.centres[list(group.values())].astype(float))


def _terms(places: Array) -> Array:
    spread = np.clip((places - _HALF) / _HALF, -1.1, 1.1)
    x, y = (np.polynomial.polynomial.polyvander(spread[..., axis], 4) for axis in (0, 1))
    return np.asarray(x[..., _POWERS[:, 0]] * y[..., _POWERS[:, 1]])


def _projected(points: Array, matrix: Array) -> Array:
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(float), matrix).reshape(
        points.shape
    )
