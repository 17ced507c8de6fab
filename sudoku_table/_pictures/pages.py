"""A picture file or a PDF as pages of pixels, upright and of a size that is quick to read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from io import BytesIO
from math import ceil, sqrt
from threading import RLock

import numpy as np
import pypdfium2
from PIL import Image, ImageOps

from sudoku_table._errors import SudokuTableError
from sudoku_table._pictures.arrays import Pixels
from sudoku_table._pictures.kinds import is_heic, is_pdf
from sudoku_table._text import plural, tr

MOST_MEGAPIXELS, MOST_PAGES = 100, 1000
_PIXELS_KEPT, _PIXELS_OF_A_PDF = 6_300_000, 2_900_000
# PDFium may be used by only one thread at a time, and cancelled work can still be finishing.
_PDFIUM = RLock()

# pi-heif has no wheel for Windows on ARM, so it is not installed there.
if READS_HEIC := bool(find_spec("pi_heif")):
    from pi_heif import register_heif_opener

    register_heif_opener(thumbnails=False)
Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and has a message.

Pages = list[Callable[[], Pixels]]
"""One function for each page, which decodes that page when called."""


@contextmanager
def opened(data: bytes) -> Iterator[Pages]:
    with (_pdf if is_pdf(data) else _image)(data) as pages:
        if len(pages) > MOST_PAGES:
            message = plural(
                "this has {n:,} pages, and the limit is {most:,}", "", len(pages), most=MOST_PAGES
            )
            raise SudokuTableError(message)
        yield pages


def page_count(data: bytes) -> int:
    with opened(data) as pages:
        return len(pages)


def thumbnail(data: bytes, side: int) -> bytes:
    """The first page, as a small PNG."""
    with opened(data) as pages, BytesIO() as file:
        image = Image.fromarray(pages[0]())
        image.thumbnail((side, side))
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()


@contextmanager
def _image(data: bytes) -> Iterator[Pages]:
    if is_heic(data) and not READS_HEIC:
        raise SudokuTableError(tr("this computer cannot read HEIC photos. Save it as a JPEG"))
    with _damage_reported():
        image = Image.open(BytesIO(data))
        # In other formats, further frames are an animation or a depth map.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    with image:
        yield [partial(_frame, image, number) for number in range(count)]


def _frame(image: Image.Image, number: int) -> Pixels:
    with _damage_reported():
        image.seek(number)
        if (megapixels := image.width * image.height / 1e6) > MOST_MEGAPIXELS:
            message = tr(
                "this picture has {size:,} megapixels, and the limit is {most}",
                size=ceil(megapixels),
                most=MOST_MEGAPIXELS,
            )
            raise SudokuTableError(message)
        image.draft(
            "RGB",
            (
                max(1, image.width // _reduction_factor(image)),
                max(1, image.height // _reduction_factor(image)),
            ),
        )
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda level: level / 256)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = (image if image.mode == mode else image.convert(mode)).reduce(
            _reduction_factor(image)
        )
        ImageOps.exif_transpose(image, in_place=True)
        return np.asarray(_on_a_background(image) if mode == "RGBA" else image)


def _on_a_background(image: Image.Image) -> Image.Image:
    """Flatten onto white, black or grey: the first that hides almost none of the drawing."""
    shades = image.convert("L").histogram(image.getchannel("A").point(lambda alpha: alpha > 127))
    hidden = {ground: sum(shades[max(0, ground - 50) : ground + 50]) for ground in (255, 0, 128)}
    ground = min(hidden, key=lambda each: max(hidden[each], sum(shades) / 100))
    whole = Image.new("RGB", image.size, (ground,) * 3)
    whole.paste(image, mask=image)
    return whole


def _reduction_factor(image: Image.Image) -> int:
    return ceil(sqrt(image.width * image.height / _PIXELS_KEPT))


@contextmanager
def _pdf(data: bytes) -> Iterator[Pages]:
    with _PDFIUM, _damage_reported():
        document = pypdfium2.PdfDocument(data)
        document.init_forms()
        pages: Pages = [partial(_rendered, document, number) for number in range(len(document))]
    try:
        yield pages
    finally:
        with _PDFIUM:
            document.close()


def _rendered(document: pypdfium2.PdfDocument, number: int) -> Pixels:
    with _PDFIUM, _damage_reported():
        page = document[number]
        bitmap = page.render(sqrt(_PIXELS_OF_A_PDF / np.prod(page.get_size())), rev_byteorder=True)
        pixels = np.array(bitmap.to_numpy()[..., :3])
        bitmap.close()
        page.close()
        return pixels


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except SudokuTableError:
        raise
    except Exception as error:  # Each decoder has errors of its own for a damaged file.
        if getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise SudokuTableError(tr("this PDF is locked with a password")) from error
        raise SudokuTableError(tr("this file is damaged, or only part of it arrived")) from error
