"""Digits in the typefaces of print, and in some that imitate handwriting."""

import sys
from functools import cache
from pathlib import Path

import numpy as np
from fontpkg_atkinson_hyperlegible import ROOT
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from sudoku_table._pictures.arrays import Pixels

# Each Debian package, and the families that are taken from it.
PRINT = {
    "fonts-adf-gillius": ("Gillius ADF",),
    "fonts-adf-universalis": ("Universalis ADF Std",),
    "fonts-b612": ("B612",),
    "fonts-clear-sans": ("Clear Sans", "Clear Sans Light"),
    "fonts-cmu": ("CMU Serif", "CMU Sans Serif", "CMU Concrete", "CMU Typewriter Text"),
    "fonts-comic-neue": ("Comic Neue",),
    "fonts-crosextra-caladea": ("Caladea",),
    "fonts-crosextra-carlito": ("Carlito",),
    "fonts-dejavu-core": ("DejaVu Sans", "DejaVu Sans Mono", "DejaVu Serif"),
    "fonts-ebgaramond": ("EB Garamond",),
    "fonts-freefont-ttf": ("FreeSans", "FreeSerif"),
    "fonts-go": ("Go",),
    "fonts-inter": ("Inter",),
    "fonts-lato": ("Lato",),
    "fonts-league-spartan": ("League Spartan",),
    "fonts-liberation": ("Liberation Sans", "Liberation Serif", "Liberation Mono"),
    "fonts-linuxlibertine": ("Linux Libertine O", "Linux Biolinum O"),
    "fonts-manrope": ("Manrope",),
    "fonts-oldstandard": ("Old Standard TT",),
    "fonts-open-sans": ("Open Sans", "Open Sans Condensed"),
    "fonts-paratype": ("PT Sans", "PT Sans Narrow", "PT Serif"),
    "fonts-quicksand": ("Quicksand",),
    "fonts-roboto-slab": ("Roboto Slab",),
    "fonts-roboto-unhinted": ("Roboto", "Roboto Condensed"),
    "fonts-sil-andika": ("Andika",),
    "fonts-sora": ("Sora",),
    "fonts-urw-base35": (
        *("Nimbus Sans", "Nimbus Sans Narrow", "Nimbus Roman", "Nimbus Mono PS"),
        *("C059", "P052", "URW Bookman", "URW Gothic"),
    ),
    "fonts-vollkorn": ("Vollkorn",),
}
HANDWRITING = {
    "fonts-bwht": tuple(f"Because We {verb}" for verb in ("Build", "Learn", "Mentor", "Organize")),
    "fonts-dkg-handwriting": ("DkgHandwriting",),
    "fonts-dustin": ("Domestic Manners", "Junkyard"),
    "fonts-kristi": ("Kristi",),
    "fonts-rufscript": ("Rufscript",),
    "fonts-sjfonts": ("Delphine",),
}
_OUR_OWN = "Atkinson Hyperlegible"
_FOLDERS = (Path("/usr/share/fonts"), Path(ROOT))


def printed(digit: int, rng: Generator) -> Pixels:
    """Ink is white on black. Few puzzles are set in italics."""
    families = [_OUR_OWN, *(family for each in PRINT.values() for family in each)]
    files = _files(families[rng.integers(len(families))])
    upright = [path for path, slanted in files if not slanted or rng.random() < 0.08]
    return _glyph(upright[rng.integers(len(upright))], digit)


def imitated(digit: int, rng: Generator) -> Pixels:
    families = [family for each in HANDWRITING.values() for family in each]
    return _glyph(_files(families[rng.integers(len(families))])[0][0], digit)


def _files(family: str) -> list[tuple[Path, bool]]:
    if family not in _installed():
        sys.exit(f"{family} is missing. Install these: {' '.join([*PRINT, *HANDWRITING])}")
    return _installed()[family]


@cache
def _installed() -> dict[str, list[tuple[Path, bool]]]:
    found: dict[str, list[tuple[Path, bool]]] = {}
    for path in sorted(path for folder in _FOLDERS for path in folder.rglob("*.[ot]tf")):
        family, style = map(str, ImageFont.truetype(path).getname())
        if not any(word in style for word in ("Thin", "Hairline")):
            slanted = any(word in style for word in ("Italic", "Oblique", "Slanted"))
            found.setdefault(family, []).append((path, slanted))
    return found


@cache
def _glyph(path: Path, digit: int) -> Pixels:
    page = Image.new("L", (160, 160))
    ImageDraw.Draw(page).text((80, 80), str(digit), 255, ImageFont.truetype(path, 84), "mm")
    return np.asarray(page)
