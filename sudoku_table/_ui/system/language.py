"""Choosing the players' language, and handing its translation to `tr`."""

import os
import sys
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from sudoku_table._resources import TRANSLATIONS, set_translated_help
from sudoku_table._text import set_translation

TRIAL_VARIABLE = "SUDOKU_TABLE_TRANSLATION"
# lupdate gives a context only to `self.tr`, which we never use.
_CONTEXT = ""

_qts_own: list[QTranslator] = []
_locale: QLocale | None = None


def install_language(locale: QLocale | None = None, folder: Path = TRANSLATIONS) -> None:
    """The file that a translator is trying, or else the best match for the system's languages."""
    if trial := os.environ.get(TRIAL_VARIABLE):
        if not use_translation(Path(trial)):
            print(f"sudoku-table: {trial} is not a compiled translation (.qm).", file=sys.stderr)
        return
    for language in (locale or QLocale.system()).uiLanguages(QLocale.TagSeparator.Underscore):
        if use_translation(folder / f"sudoku-table_{language}.qm"):
            return
        # English has no file, but somebody who puts it first must not get their second choice.
        if language == "en":
            return


def translated_locale() -> QLocale | None:
    """The locale of the translation in use. None in English."""
    return _locale


def use_translation(file: Path) -> bool:
    """False, with nothing changed, if `file` cannot be loaded."""
    global _locale
    ours = QTranslator()
    if not (file.is_file() and ours.load(str(file.absolute()))):
        return False
    use_english()
    set_translation(lambda text, many, n: ours.translate(_CONTEXT, text, many, n) or "")
    set_translated_help(file.absolute().parent / f"help_{ours.language()}")
    _locale = QLocale(ours.language())
    _translate_qt(_locale)
    return True


def use_english() -> None:
    global _locale
    _locale = None
    set_translation(None)
    set_translated_help(None)
    while _qts_own:
        QCoreApplication.removeTranslator(_qts_own.pop())


def _translate_qt(locale: QLocale) -> None:
    """Qt has words of its own, in its file and print dialogs and its text boxes' menus."""
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(locale, "qtbase", "_", folder):
        QCoreApplication.installTranslator(translator)
        _qts_own.append(translator)


def date_in_words(day: date, form: str = "d MMMM yyyy") -> str:
    locale = translated_locale() or QLocale(QLocale.Language.English)
    return locale.toString(QDate(day.year, day.month, day.day), form)
