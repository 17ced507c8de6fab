"""The window's icon, drawn at each size and in each system's format."""

from pathlib import Path
from struct import pack

from bundle.names import ICONS
from sudoku_table._ui.paint.icon import icon_picture
from sudoku_table._ui.printing.output import start_without_display

SIDES = (16, 24, 32, 48, 64, 128, 256, 512)
_LARGEST_ON_WINDOWS = 256
_MAC_SLOTS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def icon_file(side: int) -> Path:
    return ICONS / f"{side}.png"


def write_icons() -> None:
    start_without_display()
    ICONS.mkdir(parents=True, exist_ok=True)
    for side in SIDES:
        icon_picture(side).save(str(icon_file(side)))
    pictures = {side: icon_file(side).read_bytes() for side in SIDES}
    # Qt writes both of these formats, but with only one size in a file.
    (ICONS / "icon.ico").write_bytes(_ico(pictures))
    (ICONS / "icon.icns").write_bytes(_icns(pictures))


def _ico(pictures: dict[int, bytes]) -> bytes:
    sides = [side for side in pictures if side <= _LARGEST_ON_WINDOWS]
    index, body = pack("<3H", 0, 1, len(sides)), b""
    for side in sides:
        offset = 6 + 16 * len(sides) + len(body)
        index += pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(pictures[side]), offset)
        body += pictures[side]
    return index + body


def _icns(pictures: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + pack(">I", 8 + len(content)) + content

    slots = (chunk(slot, pictures[side]) for slot, side in _MAC_SLOTS.items())
    return chunk(b"icns", b"".join(slots))
