"""Reading the puzzles in a picture or a PDF, with remarks and reasons for failure."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from enum import IntEnum
from io import BytesIO
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.found import PICTURE_MARGIN, Found, Unread
from sudoku_table._pictures.arrays import Array, Pixels
from sudoku_table._pictures.finding import FoundGrid, find_grids, shrunk
from sudoku_table._pictures.one_grid import GridReading, read_grid, straightened
from sudoku_table._pictures.pages import opened
from sudoku_table._pictures.patches import turned_back
from sudoku_table._sudoku.grid import geometry_of
from sudoku_table._sudoku.slips import has_enough_starters, unmatched
from sudoku_table._text import later, plural, sentence, sentences, tr

_PREVIEW_PITCH = 96
# By the board's side.
_MOST_UNSURE, _MOST_STARTERS = {4: 2, 6: 5, 9: 12}, {4: 12, 6: 28, 9: 45}
_SMALLEST_PITCH = 16
_EDGE_CUT_OFF = (
    later("the left edge is cut off; try from a little further away"),
    later("the top edge is cut off; try from a little further away"),
    later("the right edge is cut off; try from a little further away"),
    later("the bottom edge is cut off; try from a little further away"),
)
_TOO_CLOSE = later("the grid is cut off on more than one side; try from further away")
_BLURRED = later("too blurred; keep still, and try in better light")
_TOO_SMALL = later("the grid is too small to read; try from closer")
_UNCLEAR = later("the numbers are too unclear to read; lay the page flat, in even light")
_TOO_FEW = later("the grid has too few printed numbers to be a puzzle")
_OTHER_SIZE = later("this grid is not a plain 4×4, 6×6 or 9×9 Sudoku")
_TALL_BOXES = later("this 6×6 has tall boxes; only boxes two high and three wide are played")
_VARIANT = later("this Sudoku has {extras}, so it is a variant; only plain Sudoku is read")
_NO_GRID = later("no grid found; the picture needs to show a whole Sudoku, from fairly close")


class Worth(IntEnum):
    """How useful a sighting is. Only the most useful ones in a file are reported."""

    NOTHING = 0
    SOME_OTHER_GRID = 1
    FINISHED = 2
    """A full grid, such as yesterday's solution."""
    UNREADABLE = 3
    PUZZLE = 4


class Sighting(NamedTuple):
    """A puzzle or a fault, with where it is on the page and how large."""

    worth: Worth
    item: Found | Unread
    centre: Array = np.zeros(2)
    size: float = 0


def read_picture(
    data: bytes, reached: Callable[[int, int], object] = lambda page, pages: None
) -> Iterator[Found | Unread]:
    """Each puzzle and each fault in turn. Raises at once if there is no puzzle at all.

    A puzzle's `line` is its page. If `reached` raises, the iteration can be resumed.
    """
    return _Reading(data, reached)


class _Reading(Iterator[Found | Unread]):
    """An iterator over a file's puzzles, which reads each page when it is needed."""

    def __init__(self, data: bytes, reached: Callable[[int, int], object]) -> None:
        self._file, self._reached, self._done = ExitStack(), reached, 0
        self._pages = self._file.enter_context(opened(data))
        seen: list[list[Sighting]] = []
        while self._is_unfinished() and not (seen and _best(seen[-1]).worth is Worth.PUZZLE):
            seen.append(self._next_page())
        best = _best([each for page in seen for each in page])
        if isinstance(best.item, Unread):
            raise SudokuTableError(best.item.message)
        self._ready = deque(item for page in seen for item in _chosen(page, best.worth))

    def __next__(self) -> Found | Unread:
        while not self._ready and self._is_unfinished():
            self._ready += _chosen(self._next_page(), Worth.PUZZLE)
        if not self._ready:
            raise StopIteration
        return self._ready.popleft()

    def _is_unfinished(self) -> bool:
        return self._done < len(self._pages)

    def _next_page(self) -> list[Sighting]:
        number = self._done + 1
        self._reached(number, len(self._pages))
        try:
            seen = _sightings(self._pages[self._done](), number)
        except SudokuTableError as error:
            seen = [Sighting(Worth.UNREADABLE, Unread(number, str(error)))]
        self._done = number
        if not self._is_unfinished():
            self._file.close()
        return seen


def _best(seen: list[Sighting]) -> Sighting:
    return max(seen, key=lambda each: (each.worth, each.size))


def _chosen(page: list[Sighting], worth: Worth) -> Iterator[Found | Unread]:
    """A page's items of the given worth, and a fault if its best grid was unreadable.

    Part of a neighbouring grid does not count as a fault.
    """
    yield from (each.item for each in _in_reading_order(page) if each.worth is worth)
    best, unread = _best(page)[:2]
    if best is Worth.UNREADABLE and isinstance(unread, Unread):
        fault = tr("page {page}: {fault}", page=unread.line, fault=unread.message)
        yield Unread(unread.line, fault)


def _in_reading_order(page: list[Sighting]) -> Iterator[Sighting]:
    """The sightings in reading order, with much smaller grids last."""
    left = sorted(page, key=lambda each: each.centre[1])
    while left:
        large = [each for each in left if each.size >= 0.75 * max(other.size for other in left)]
        row = [each for each in large if each.centre[1] - large[0].centre[1] <= each.size / 2]
        yield from sorted(row, key=lambda each: each.centre[0])
        left = [each for each in left if not any(each is taken for taken in row)]


def _sightings(picture: Pixels, page: int) -> list[Sighting]:
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    seen = [
        Sighting(
            *_judged(picture, grid, page),
            grid.centres.mean(axis=(0, 1)),
            grid.geometry.side * grid.mesh.pitch,
        )
        for grid in find_grids(grey)
    ]
    blurred = _is_blurred(shrunk(grey, 500 / grey.size**0.5))
    return [*seen, Sighting(Worth.NOTHING, Unread(page, tr(_BLURRED if blurred else _NO_GRID)))]


def _judged(picture: Pixels, grid: FoundGrid, page: int) -> tuple[Worth, Found | Unread]:
    reading = read_grid(picture, grid)
    count, side = np.count_nonzero(reading.starters), grid.geometry.side
    cut_off, lost = _cut_off(picture, grid)
    misfit = (grid.runs_on or grid.stops_short) and not (grid.boxed and reading.sound)
    if misfit or reading.too_high > 1:
        return Worth.SOME_OTHER_GRID, Unread(page, tr(_OTHER_SIZE))
    if reading.variant and not (reading.sound and grid.boxed) and not lost:
        return Worth.UNREADABLE, Unread(page, tr(_VARIANT, extras=tr(reading.variant)))
    if grid.geometry.box_width != grid.geometry.box_height and grid.on_end != reading.turn % 2:
        return Worth.UNREADABLE, Unread(page, tr(_TALL_BOXES))
    unclear = reading.unsure > _MOST_UNSURE[side] * (1 + reading.sound)
    if lost or unclear or not has_enough_starters(reading.starters):
        likely = (
            grid.boxed
            and not reading.full
            and np.count_nonzero(reading.starters) + reading.unsure > 5
        )
        cause = cut_off if lost else _why_unread(grid, reading)
        return Worth.UNREADABLE if likely else Worth.SOME_OTHER_GRID, Unread(page, tr(cause))
    # Too many starters, and no sign of which are the player's: the user has to be asked.
    in_question = reading.in_question
    if count > _MOST_STARTERS[side] and unmatched(reading.starters):
        in_question = set(np.flatnonzero(reading.starters).tolist()) - reading.doubtful
    found = Found(
        reading.starters,
        page,
        reading.entries,
        remark=sentences(cut_off and sentence(tr(cut_off)), *_remarks(reading)),
        doubtful=tuple(sorted(reading.doubtful | in_question)),
        picture=_preview_jpeg(picture, grid, reading.turn),
        in_question=tuple(sorted(in_question)) if len(in_question) > 1 else (),
    )
    return Worth.FINISHED if reading.full else Worth.PUZZLE, found


def _cut_off(picture: Pixels, grid: FoundGrid) -> tuple[str, bool]:
    """A message if an edge is cut off, and whether too much is missing to use the grid."""
    size = np.array(picture.shape[1::-1])
    points = grid.centres.reshape(-1, 2)
    room = np.hstack([points, size - 1 - points]) / grid.mesh.pitch
    edges = np.flatnonzero(room.min(axis=0) < 0.3)
    words = "" if not len(edges) else _EDGE_CUT_OFF[edges[0]] if len(edges) == 1 else _TOO_CLOSE
    return words, bool((room.min(axis=1) < 0.1).sum() > 3)


def _why_unread(grid: FoundGrid, reading: GridReading) -> str:
    if grid.mesh.pitch < _SMALLEST_PITCH:
        return _TOO_SMALL
    if _is_blurred(np.hstack(list(reading.ink))):
        return _BLURRED
    return _UNCLEAR if reading.unsure > 5 else _TOO_FEW


def _is_blurred(grey: Array) -> bool:
    """True if more blur hardly softens the steepest edges. False for a blank picture."""
    sharp, soft = (
        np.percentile(cv2.morphologyEx(each, cv2.MORPH_GRADIENT, np.ones((3, 3))), 99.95)
        for each in (cv2.GaussianBlur(grey.astype(np.float32), (0, 0), sigma) for sigma in (0.6, 2))
    )
    return bool(soft > 0.6 * sharp and np.ptp(grey) > 0.1 * np.abs(grey).max())


def _remarks(reading: GridReading) -> Iterator[str]:
    count, entries = np.count_nonzero(reading.starters), int(np.count_nonzero(reading.entries))
    if not reading.sound:
        yield tr("As read, it does not have exactly one solution.")
    if reading.variant:
        yield tr(
            "It seems to have {extras}, but has one solution as plain Sudoku.",
            extras=tr(reading.variant),
        )
    if count == len(reading.starters):
        yield tr("Every cell is filled, so this looks like a solution.")
    elif count > _MOST_STARTERS[geometry_of(reading.starters).side]:
        yield tr("It has more numbers than most puzzles, so some may be a player’s.")
    if entries and reading.by_look:
        yield plural(
            "{n} number in another colour or weight is kept as yours.",
            "{n} numbers in another colour or weight are kept as yours.",
            entries,
        )
    elif entries:
        yield plural(
            "{n} written-in number is kept as yours.",
            "{n} written-in numbers are kept as yours.",
            entries,
        )


def _preview_jpeg(picture: Pixels, grid: FoundGrid, turn: int) -> bytes:
    board = turned_back(straightened(picture, grid, _PREVIEW_PITCH, PICTURE_MARGIN), turn)
    # Newsprint is grey and photos are dim, so the whole range of brightness is used.
    low, high = np.percentile(board[::4, ::4], (0.5, 99))
    levels = np.clip((np.arange(256) - low) * 255 / max(high - low, 40), 0, 255).astype(np.uint8)
    Image.fromarray(levels[board]).save(packed := BytesIO(), "JPEG", quality=85)
    return packed.getvalue()
