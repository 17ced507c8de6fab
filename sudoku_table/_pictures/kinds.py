"""Telling a picture from text. This module is quick to import, and the others here are not."""

import re

SUFFIXES = (
    ".jpg",
    ".jpeg",
    ".png",
    ".webp",
    ".heic",
    ".heif",
    ".avif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".pdf",
)
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-")
_IMAGE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(?:hei|hev|mif1|msf1|avi)|GIF8[79]a|BM....\0{4}|II\*\0|MM\0\*",
    re.DOTALL,
)


def is_pdf(data: bytes) -> bool:
    return bool(_PDF.match(data))


def is_heic(data: bytes) -> bool:
    return data[4:11] in (b"ftyphei", b"ftyphev")


def is_picture(data: bytes) -> bool:
    return is_pdf(data) or bool(_IMAGE.match(data))
