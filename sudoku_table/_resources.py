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


def help_file(name: str) -> Path:
    """A page or a picture of the guide, in the players' language if it has been translated."""
    if _translated_help and (translated := _translated_help / name).is_file():
        return translated
    return RESOURCES / "help" / name


def help_path(page: str) -> Path:
    return help_file(f"{page}.md")
