"""Finding puzzles in free-form text, in one pass.

A line that holds a whole puzzle is read by itself. Every other line is cut into cells once
(`cutting`), and gathered into a passage between lines of words (`passages`). Each of the `layouts`
then proposes readings, and `choosing` takes the one with the best evidence.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.free_text.companions import with_companions
from sudoku_table._formats.free_text.cutting import WORD, cut, unquoted
from sudoku_table._formats.free_text.headings import Headings
from sudoku_table._formats.free_text.lone_cells import with_lone_cells_joined
from sudoku_table._formats.free_text.one_line import read_one_line
from sudoku_table._formats.free_text.passages import Passage
from sudoku_table._formats.free_text.small import with_small_grids_read
from sudoku_table._formats.named.gnome import with_copy_spelled_out
from sudoku_table._formats.named.links import read_links
from sudoku_table._formats.named.sections import Progressed, with_sections_read
from sudoku_table._formats.source import Line, as_typed

_LINES_READ_AHEAD = 500


def read_lines(lines: Iterable[Line]) -> Iterator[Found | Unread]:
    original_lines: deque[tuple[str, str]] = deque(maxlen=_LINES_READ_AHEAD)

    def normalised(line: Line) -> Line:
        after = unquoted((line[0], with_copy_spelled_out(line[1])))
        if after != line and WORD.search(line[1]):
            original_lines.appendleft((line[1], " ".join(after[1].split())))
        return after

    headings = Headings()
    joined = with_lone_cells_joined(map(headings.noted, map(normalised, lines)))
    for item in with_companions(_scan(with_small_grids_read(with_sections_read(joined)))):
        if original_lines and isinstance(item, Found) and item.title:
            typed = (
                as_typed(item.title, line) for line, read in original_lines if item.title in read
            )
            item = replace(item, title=next(filter(None, typed), item.title))
        yield headings.warned(item) if isinstance(item, Found) else item


def _scan(
    lines: Iterable[Line | Found | Progressed | Unread],
) -> Iterator[Found | Progressed | Unread]:
    passage = Passage()
    for line in lines:
        whole: Iterable[Found | Progressed | Unread]
        if not isinstance(line, tuple):
            whole = [line]
        elif len(line[1]) < 10:
            whole = ()
        else:
            whole = list(read_links(line[1], line[0])) or read_one_line(line[1], line[0])
        if not whole and isinstance(line, tuple):
            yield from passage.add(cut(*line))
        for item in whole:
            yield from passage.end()
            title = passage.take_title()
            # An untitled puzzle takes the line above as its title, unless that is column headings.
            named = (
                title and isinstance(item, Found) and not item.title and not _heads_columns(title)
            )
            yield replace(item, title=title) if named and isinstance(item, Found) else item
    yield from passage.end()


def _heads_columns(title: str) -> bool:
    return any(sign in word[:-1] for word in title.split() for sign in ",;")
