"""Made-up pages, screenshots and photos of puzzles. The model has not seen their typeface."""

import sys
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from sudoku_table import pack_card
from sudoku_table._formats.found import PICTURE_MARGIN, Found
from sudoku_table._sudoku.grid import CLASSIC, from_text
from sudoku_table._sudoku.solver import solve

# The folder is not a package, and its name is taken by one.
sys.path.append(str(Path(__file__).parents[2] / "packaging" / "generators"))
from digit_model.handwriting import written

PUZZLE, OTHER_PUZZLE = (from_text(pack_card(number).medium) for number in (5, 6))
SOLUTION = solve(PUZZLE).solution
PITCH, BORDER = 64, 40


class Print(NamedTuple):
    paper: str = "#f4f1e8"
    ink: str = "#181818"
    lines: str = "#505050"
    entries: str = "#2848b8"
    starters_paper: str | None = None
    framed: bool = True
    size: float = 0.7
    font: str | None = None


NEWSPRINT = Print()
APP = Print("#ffffff", "#344861", "#bec6d4", "#2f62d8")
DARK_APP = Print("#1c1c22", "#e8e8e8", "#4a4a55", "#6fa8ff", framed=False)
SHADED_APP = Print("#ffffff", "#000000", "#909090", "#000000", "#d8d8d8")


def some_answers(count, puzzle=PUZZLE):
    solution, empty = solve(puzzle).solution, [cell for cell in range(81) if not puzzle[cell]]
    chosen = np.random.default_rng(count).permutation(empty)[:count]
    return tuple(solution[cell] if cell in chosen else 0 for cell in range(81))


def page(
    starters=PUZZLE, look=NEWSPRINT, typed=CLASSIC.blank, notes=None, side=9, box=None, note_size=19
):
    """`box` is the width and the height of a box."""

    def font(size):
        return ImageFont.truetype(look.font, size) if look.font else ImageFont.load_default(size)

    far = BORDER + side * PITCH
    sheet = Image.new("RGB", (far + BORDER,) * 2, look.paper)
    pen = ImageDraw.Draw(sheet)
    for cell, given in enumerate(starters):
        x, y = centre(cell, side)
        if given and look.starters_paper:
            pen.rectangle(
                (x - PITCH / 2, y - PITCH / 2, x + PITCH / 2, y + PITCH / 2), look.starters_paper
            )
        if digit := given or (side == 9 and typed[cell]):
            pen.text(
                (x, y),
                str(digit),
                look.ink if given else look.entries,
                font(PITCH * look.size),
                "mm",
            )
        for note in (notes or {}).get(cell, ()):
            at = (x + ((note - 1) % 3 - 1) * 19, y + ((note - 1) // 3 - 1) * 19)
            pen.text(at, str(note), "#777777", font(note_size), "mm")
    wide, high = box or {4: (2, 2), 6: (3, 2), 9: (3, 3)}.get(side, (4, 4))
    for heavy in (False, True):
        for line in range(side + 1) if look.framed else range(1, side):
            at, how = BORDER + line * PITCH, (look.ink, 4) if heavy else (look.lines, 2)
            if heavy == (line % wide == 0):
                pen.line((at, BORDER, at, far), *how)
            if heavy == (line % high == 0):
                pen.line((BORDER, at, far, at), *how)
    return sheet


def centre(cell, side=9):
    return BORDER + (cell % side + 0.5) * PITCH, BORDER + (cell // side + 0.5) * PITCH


def written_on(sheet, entries, colour="#203a98", notes=None, seed=0, hand=written, note_height=15):
    rng, sheet = np.random.default_rng(seed), sheet.copy()

    def write(digit, x, y, height):
        glyph = Image.fromarray(hand(digit, rng))
        glyph = glyph.crop(glyph.getbbox())
        glyph = glyph.resize(
            (max(1, round(glyph.width * height / glyph.height)), height), Image.LANCZOS
        )
        sheet.paste(colour, (round(x - glyph.width / 2), round(y - height / 2)), glyph)

    for cell, digit in enumerate(entries):
        x, y = centre(cell) + rng.normal(0, 2.5, 2)
        if digit:
            write(digit, x, y, int(rng.integers(32, 48)))
        for place, note in enumerate((notes or {}).get(cell, ())):
            write(
                note,
                x - 25 + note_height * (0.4 + 0.8 * place),
                y - 25 + note_height / 2,
                note_height,
            )
    return sheet


def side_by_side(*sheets):
    whole = Image.new(
        "RGB", (sum(s.width for s in sheets), max(s.height for s in sheets)), NEWSPRINT.paper
    )
    for number, sheet in enumerate(sheets):
        whole.paste(sheet, (sum(s.width for s in sheets[:number]), 0))
    return whole


def photo(sheet, degrees=3, tilt=0.06, curve=0.0, blur=0.9, size=(1000, 900), zoom=1.0, seed=0):
    """It lies on a brown table in uneven light. A `curve` lifts it towards a book's spine."""
    rng = np.random.default_rng(seed)
    y, x = np.indices(size[::-1], np.float32)
    reach = zoom * 0.8 * min(size[0] / sheet.width, size[1] / sheet.height) * sheet.height
    x, y = (x - size[0] / 2) / reach, (y - size[1] / 2) / reach
    depth = 1 + tilt * (2 * y + x)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    u, v = (x * cos + y * sin) / depth, (y * cos - x * sin) / depth
    lift = curve * np.exp(np.minimum(-5 * (u + 0.5), 0.7))
    u, v = u - lift, v * (1 + lift) + lift / 2
    maps = [(u * sheet.height + sheet.width / 2), (v + 0.5) * sheet.height]
    seen = cv2.remap(
        np.asarray(sheet), *np.float32(maps), cv2.INTER_LINEAR, borderValue=(110, 80, 55)
    )
    light = np.clip(0.8 + 0.2 * x - 0.1 * y, 0.3, 1)[..., None]
    seen = cv2.GaussianBlur(seen * light, (0, 0), blur) + rng.normal(0, 3, (*x.shape, 1))
    return Image.fromarray(np.clip(seen, 0, 255).astype(np.uint8))


def saved(picture, kind="JPEG", **how):
    picture.save(file := BytesIO(), kind, **how)
    return file.getvalue()


def as_a_form(starters):
    """A PDF of an empty grid, with a text field for each starter."""
    lines = " ".join(
        f"{1 if n % 3 else 3} w {at} 50 m {at} 500 l S 50 {at} m 500 {at} l S"
        for n, at in enumerate(range(50, 501, 50))
    )
    fields = [
        f"<</Subtype/Widget/FT/Tx/F 4/Q 1/T(c{cell})/V({digit})/DA(/Helv 30 Tf 0 g)"
        f"/Rect[{x} {y} {x + 50} {y + 50}]>>"
        for cell, digit in enumerate(starters)
        for x, y in [(50 + cell % 9 * 50, 450 - cell // 9 * 50)]
        if digit
    ]
    listed = " ".join(f"{n + 5} 0 R" for n in range(len(fields)))
    fonts = "/DR<</Font<</Helv<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</NeedAppearances true{fonts}/Fields[{listed}]>>>>",
        "<</Type/Pages/Count 1/Kids[3 0 R]>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 550 550]/Contents 4 0 R/Annots[{listed}]>>",
        f"<</Length {len(lines)}>>stream\n{lines}\nendstream",
        *fields,
    ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def doubted(cells, starters=PUZZLE, in_question=()):
    """A reading as it might have come out, whatever the model makes of the picture."""
    spare = BORDER - PITCH * PICTURE_MARGIN
    return Found(
        starters,
        1,
        doubtful=tuple(cells),
        in_question=tuple(in_question),
        picture=saved(ImageOps.crop(page(), int(spare))),
    )
