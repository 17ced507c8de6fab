"""OpenSudoku's XML, whose games hold 81 digits or a record for each cell."""

import re
from collections.abc import Callable, Iterator
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from sudoku_table._formats.cells import SavedCell, notes_in, saved_game
from sudoku_table._formats.found import Found, Unread, damaged, tidy_title, wrong_count
from sudoku_table._formats.free_text.one_line import read_field
from sudoku_table._text import tr

_CHUNK = 1 << 18
_VERSION = re.compile(r"\s*version:\s*([0-9]{1,2})\s")
_FEWEST_FIELDS = 3


class _Games(ContentHandler):
    """A SAX handler that collects each `<game>` in `read`."""

    def __init__(self, line: Callable[[], int]) -> None:
        super().__init__()
        self.read: list[Found | Unread] = []
        self._line = line
        self._folder = ""

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name == "folder":
            self._folder = tidy_title(attrs.get("name", ""))
        elif name == "game":
            data = attrs.get("cells_data") or attrs.get("data", "")
            self.read.append(_game(data, self._line(), self._folder))


def read_opensudoku(text: str) -> Iterator[Found | Unread]:
    start = text.index("<")
    parser = DefusedExpatParser()
    lines_before = text.count("\n", 0, start)
    games = _Games(lambda: lines_before + (parser.getLineNumber() or 1))
    parser.setContentHandler(games)
    try:
        for at in range(start, len(text), _CHUNK):
            # Half of a surrogate pair, which a clipboard can hold, would stop the parser.
            parser.feed(text[at : at + _CHUNK].encode(errors="replace").decode())
            yield from games.read
            games.read.clear()
        parser.close()
    except SAXParseException as error:
        line = lines_before + (error.getLineNumber() or 1)
        broken = tr("the XML breaks at line {line}: {cause}", line=line, cause=error.getMessage())
        games.read.append(Unread(line, broken))
    except DefusedXmlException:
        games.read.append(Unread(1, tr("this XML defines entities, which are not read")))
    yield from games.read


def _game(data: str, line: int, title: str) -> Found | Unread:
    version = _VERSION.match(data)
    if not version and "|" not in data:
        return read_field("".join(data.split()), line, title)
    each = max(_FEWEST_FIELDS, int(version[1]) if version else 0)
    # Some versions write a second bar after the notes.
    fields = list(filter(None, data[version.end() if version else 0 :].strip().split("|")))
    if len(fields) != 81 * each:
        return wrong_count(line, len(fields) // each + (len(fields) // each == 81))
    try:
        cells = [_cell(*fields[at : at + each]) for at in range(0, len(fields), each)]
    except ValueError:
        return damaged(line, "OpenSudoku")
    return saved_game(cells, line, title)


def _cell(value: str, *rest: str) -> SavedCell:
    """Read one cell's fields: the value, the notes and, last, "editable".

    The notes are a comma-separated list, or else one or two bit masks.
    """
    notes: list[int] = []
    for each in rest[:-1][:2]:
        listed = [int(note) for note in each.strip("-").split(",") if note]
        notes += notes_in(int(each)) if each.isdecimal() else listed
    return SavedCell(int(value), not int(rest[-1]), notes)
