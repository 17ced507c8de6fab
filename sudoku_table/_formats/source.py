"""Files and streams as text, and text as numbered lines."""

import locale
import re
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from sudoku_table._errors import SudokuTableError, cause_of
from sudoku_table._text import tr

SIZE_LIMIT = 500_000_000
"""The largest input, in bytes or characters. A million puzzles take 80 to 170 million."""

_CHUNK_BYTES = 1_000_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")

Line = tuple[int, str]

_LINE = re.compile(r"([^\r\n\u2028]*)(?:\r{0,2}\n|[\r\u2028]|\Z)")
_BOX_DRAWING = range(0x2500, 0x2580)
# Arabic, Persian and Devanagari.
_OTHER_ZEROS = (0x660, 0x6F0, 0x966)
_PLAIN = str.maketrans(
    dict.fromkeys(map(chr, _BOX_DRAWING), "=")
    | dict.fromkeys("│┃║┆┇┊┋╎╏¦‖∣", "|")  # noqa: RUF001
    | dict.fromkeys("·•∙⋅・□☐◻⬜■◼⬛○", ".")
    | dict.fromkeys("\u2010\u2011\u2012–—−", "-")
    | dict.fromkeys("“”„«»\u2018’", "'")
    | {chr(zero + digit): str(digit) for zero in _OTHER_ZEROS for digit in range(10)}
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", "")
)


def bytes_of_file(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as stream:
            return bytes_of_stream(stream)
    except OSError as error:
        raise SudokuTableError(
            tr("cannot read {path}: {cause}", path=path, cause=cause_of(error))
        ) from error


def bytes_of_stream(stream: BinaryIO) -> bytes:
    """Read a stream in chunks, since one read up to the limit would allocate that much memory."""
    whole = BytesIO()
    while whole.write(stream.read(_CHUNK_BYTES)):
        check_size(whole.tell())
    return whole.getvalue()


def decoded(data: bytes) -> str:
    from chardet import detect  # Slow to import, and pasted text does not need it.

    # A title has too few letters to tell legacy code pages apart, so limit the choice.
    likely = (*_ENCODINGS, locale.getencoding())
    guess = detect(data, include_encodings=likely, max_bytes=len(data) + 1)
    return data.decode(guess["encoding"] or "utf-8", errors="replace")


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise SudokuTableError(
            tr(
                "this is more than the limit of {most} MB; split it into parts",
                most=SIZE_LIMIT // 1_000_000,
            )
        )


def line_count(text: str) -> int:
    """The number of lines: the total against which a puzzle's `line` measures progress."""
    return (text.count("\n") or text.count("\r")) + (not text.endswith(("\n", "\r")))


def numbered_lines(text: str) -> Iterator[Line]:
    return enumerate((found[1] for found in _LINE.finditer(text)), 1)


def plain(text: str) -> str:
    """`text` with typographic spaces, dots, dashes and box lines replaced by ASCII."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def as_typed(words: str, line: str) -> str:
    """The part of `line` that `plain` turned into `words`. Empty if there is none."""
    signs = list(filter(str.isprintable, unicodedata.normalize("NFC", " ".join(line.split()))))
    sources = [at for at, sign in enumerate(signs) for _ in plain(sign)]
    start = "".join(map(plain, signs)).find(words)
    return "" if start < 0 else "".join(signs[sources[start] : sources[start + len(words) - 1] + 1])
