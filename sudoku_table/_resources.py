"""Where the cards, sounds, help and translations live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the folder inside the package; a checkout keeps it beside the package.
RESOURCES = next(
    folder for folder in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if folder.is_dir()
)
TRANSLATIONS = RESOURCES / "translations"

_translated_help: Path | None = None


def set_translated_help(folder: Path | None) -> None:
    global _translated_help
    _translated_help = folder


def help_path(page: str) -> Path:
    """The page in the players' language if somebody has translated it, or else in English."""
    if _translated_help and (translated := _translated_help / f"{page}.md").is_file():
        return translated
    return RESOURCES / "help" / f"{page}.md"
