"""One puzzle in each kind of file that a bundle could lose the means to read."""

import json
import re
import shutil
import zlib
from base64 import b32hexencode
from pathlib import Path

import pypdfium2
from bootstrap import ROOT
from lzstring import LZString

PUZZLE = "7....3.14.4.5..9.......2...6.....1.913.4.9.769.8.....3...2.......6..5.9.81.6....2"


def write_samples(folder: Path, page: Path) -> list[str]:
    """Write them, and give their names. `page` is the puzzle as a PDF."""
    texts = _texts()
    for name, data in texts.items():
        (folder / name).write_bytes(data)
    picture = pypdfium2.PdfDocument(page.read_bytes())[0].render(1.5).to_pil()
    pictures = [f"puzzle.{kind.lower()}" for kind in _pictures_in_the_manual()]
    for name in pictures:
        if name.endswith(".heic"):
            # The library that reads these cannot write them.
            shutil.copy(ROOT / "tests/photos/puzzle.heic", folder / name)
        else:
            picture.save(folder / name)
    return [*texts, page.name, *pictures]


def _pictures_in_the_manual() -> list[str]:
    manual = (ROOT / "docs/reference/pictures.md").read_text("utf-8")
    (kinds,) = re.findall(r"^\| (JPEG[^|]*) \|", manual, re.MULTILINE)
    return re.split(", | and ", kinds)


def _texts() -> dict[str, bytes]:
    """Each needs a library or a codec of its own. The other forms need only our own code."""
    digits = PUZZLE.replace(".", "0")
    rows = [digits[at : at + 9] for at in range(0, 81, 9)]
    cells = ("".join(f"<td>{digit.strip('0')}</td>" for digit in row) for row in rows)
    sheet = "Rätsel für Müller\r\n" + "\r\n".join(map(";".join, rows))
    givens = [[{"value": int(d), "given": True} if int(d) else {} for d in row] for row in rows]
    link = LZString().compressToBase64(json.dumps({"size": 9, "grid": givens}))
    coach = zlib.compress(json.dumps({"gridSize": 9, "givenDigits": digits}).encode())
    return {
        "line.sdm": digits.encode(),
        "utf-16.csv": sheet.encode("utf-16"),
        "windows-1252.csv": sheet.encode("cp1252"),
        "table.html": f"<table><tr>{'</tr><tr>'.join(cells)}</tr></table>".encode(),
        "puzzle.opensudoku": f'<opensudoku><game data="{digits}"/></opensudoku>'.encode(),
        "f-puzzles.txt": f"https://f-puzzles.com/?load={link}".encode(),
        "coach.txt": b"SCv7_32_" + b32hexencode(coach).lower().rstrip(b"="),
    }
