"""KSudoku's save: the starters as letters, down each column in turn, and then every move."""

from defusedxml.ElementTree import fromstring

from sudoku_table._formats.cells import SavedCell, saved_game
from sudoku_table._formats.found import Found, Unread, damaged, other_size, variant
from sudoku_table._sudoku.grid import SIDES

_LETTERS = "_bcdefghij"


def read_ksudoku(text: str) -> Found | Unread:
    root = fromstring(text[text.index("<") :])
    graph = root.findall(".//graph")[0].attrib
    kind = graph.get("specific-type", "Plain") if graph["type"] == "sudoku" else graph["type"]
    if kind != "Plain":
        return variant(1, graph.get("name") or graph.get("specific-type", kind))
    if (side := int(graph["order"])) not in SIDES:
        return other_size(1, side)
    numbers = map(_LETTERS.index, root.findtext(".//values", "").strip())
    cells = dict(enumerate(SavedCell(number, number > 0) for number in numbers))
    for move in root.iter("simple-event"):
        notes = [digit for digit, on in enumerate(move.get("markers", ""), 1) if on == "1"]
        cells[int(move.attrib["index"])] = SavedCell(
            int(move.get("value", 0)), move.get("given") == "true", notes
        )
    if len(cells) != side**2:
        return damaged(1, "KSudoku")
    return saved_game(
        [cells[cell % side * side + cell // side] for cell in range(side**2)], 1, side=side
    )
