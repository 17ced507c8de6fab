"""Choosing the players' language, and handing its translation to `tr`."""

import os
import sys
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from sudoku_table._resources import TRANSLATIONS, set_translated_help
from sudoku_table._text import later, set_date_writer, set_translation

TRIAL_VARIABLE = "SUDOKU_TABLE_TRANSLATION"
# lupdate gives a class's name only to `self.tr`, which we never use.
_CLASS = ""
_OWN_NAME = later("English", "the name of this language, in itself")

_qt_translators: list[QTranslator] = []
_locale: QLocale | None = None


def languages() -> dict[str, str]:
    """The code of each language that can be chosen, with its name in itself."""
    names = {"en": str(_OWN_NAME)}
    for file in sorted(TRANSLATIONS.glob("sudoku-table_*.qm")):
        if translator := _loaded(file):
            name = translator.translate(_CLASS, _OWN_NAME, getattr(_OWN_NAME, "context", ""))
            names[translator.language()] = name or translator.language()
    return names


def install_language(chosen: str | None = None, folder: Path = TRANSLATIONS) -> None:
    """Use the file that a translator is trying, or the `chosen` language, or the system's."""
    if trial := os.environ.get(TRIAL_VARIABLE):
        if not use_translation(Path(trial)):
            print(f"sudoku-table: {trial} is not a compiled translation (.qm).", file=sys.stderr)
        return
    locale = QLocale(chosen) if chosen else QLocale.system()
    for language in locale.uiLanguages(QLocale.TagSeparator.Underscore):
        if use_translation(folder / f"sudoku-table_{language}.qm"):
            return
        # English has no file, but somebody who puts it first must not get their second choice.
        if language == "en":
            break
    use_english()


def translated_locale() -> QLocale | None:
    """The locale of the translation in use. None in English."""
    return _locale


def use_translation(file: Path) -> bool:
    """Switch to the translation in `file`. False, with nothing changed, if it does not load."""
    global _locale
    if not (ours := _loaded(file)):
        return False
    use_english()
    set_translation(lambda text, comment, n: ours.translate(_CLASS, text, comment, n) or "")
    set_translated_help(file.absolute().parent / f"help_{ours.language()}")
    _locale = QLocale(ours.language())
    _translate_qt(_locale)
    return True


def use_english() -> None:
    global _locale
    _locale = None
    set_translation(None)
    set_translated_help(None)
    while _qt_translators:
        QCoreApplication.removeTranslator(_qt_translators.pop())


def _loaded(file: Path) -> QTranslator | None:
    translator = QTranslator()
    return translator if file.is_file() and translator.load(str(file.absolute())) else None


def _translate_qt(locale: QLocale) -> None:
    """Translate Qt's own text, in its file and print dialogs and its text boxes' menus."""
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(locale, "qtbase", "_", folder):
        QCoreApplication.installTranslator(translator)
        _qt_translators.append(translator)


def _write_date(day: date, form: str) -> str:
    locale = _locale or QLocale(QLocale.Language.English)
    return locale.toString(QDate(day.year, day.month, day.day), form)


set_date_writer(_write_date)
