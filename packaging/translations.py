"""Make or update a language's .ts file from the source, and compile it to a .qm file."""

import argparse
import re
import shutil
import subprocess
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
_FOLDER = ROOT / "resources" / "translations"
# To lupdate, the English plural of `plural` is a comment, and its third argument makes a numerus.
_ALIASES = "tr+=later,tr+=plural"


def update(file: Path, language: str) -> None:
    """Translations that are already in `file` are kept."""
    # Given a folder, lupdate finds nothing in its Python files.
    sources = sorted(path.relative_to(ROOT) for path in (ROOT / "sudoku_table").rglob("*.py"))
    options: tuple[str, ...] = ("-tr-function-alias", _ALIASES, "-target-language", language)
    # Line numbers would change the file with every edit of the source.
    options += ("-locations", "none", "-no-obsolete")
    _run("lupdate", *sources, *options, "-ts", file.absolute())


def release(file: Path) -> Path:
    compiled = file.with_suffix(".qm")
    _run("lrelease", file.absolute(), "-qm", compiled.absolute())
    return compiled


def _run(tool: str, *arguments: str | Path) -> None:
    found = shutil.which(tool, path=Path(PySide6.__file__).parent)
    if found is None:
        raise SystemExit(f"{tool} is missing from PySide6. Install that again.")
    subprocess.run([found, *arguments], check=True, cwd=ROOT)


def _language(code: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?", code):
        raise argparse.ArgumentTypeError(f"{code!r} is not a code such as de or pt_BR")
    return code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=_language, help="such as de or pt_BR")
    parser.add_argument("--folder", type=Path, default=_FOLDER, help="where the files are kept")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    file = arguments.folder / f"sudoku-table_{arguments.language}.ts"
    update(file, arguments.language)
    release(file)


if __name__ == "__main__":
    main()
