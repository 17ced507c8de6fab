"""Where the cards, sounds and help live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the folder inside the package; a checkout keeps it beside the package.
RESOURCES = next(
    folder for folder in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if folder.is_dir()
)
