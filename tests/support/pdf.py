"""A written PDF, as a reader other than Qt sees it."""

from pathlib import Path

from pypdfium2 import PdfDocument

from sudoku_table._pages.page import HEIGHT, WIDTH

PIXELS_TO_A_MM = 5
_POINTS_TO_A_MM = 72 / 25.4


class Pdf:
    def __init__(self, path):
        self._document = PdfDocument(Path(path).read_bytes())
        self.pages = range(len(self._document))

    def millimetres(self, page=0):
        return tuple(round(side / _POINTS_TO_A_MM) for side in self._document[page].get_size())

    def text(self, page):
        # PDFium guesses at line ends, sometimes in the middle of a word.
        return self._document[page].get_textpage().get_text_range().replace("\r\n", "")

    def ink(self, page, left, top, width, height):
        """The rows of pixels that hold ink, in a box of the page's own area."""
        across, down = self.millimetres(page)
        left, top = left + (across - WIDTH) / 2, top + (down - HEIGHT) / 2
        crop = (left, down - top - height, across - left - width, top)
        part = self._document[page].render(
            PIXELS_TO_A_MM / _POINTS_TO_A_MM,
            crop=[length * _POINTS_TO_A_MM for length in crop],
            grayscale=True,
        )
        pixels, stride = bytes(part.buffer), part.stride
        return [y for y in range(part.height) if min(pixels[y * stride :][: part.width]) < 100]
