"""The settings file: preferences, and the last set-up of each game."""

import os
import tempfile
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from platformdirs import user_config_path

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.options import Value
from sudoku_table._rules.preparing import checked, default_choices
from sudoku_table._rules.setup import Choices, Player

VERSION = 1


class SavedSetup(Struct):
    players: tuple[Player, ...]
    first: int = 0
    options: dict[str, Value] = {}


class Settings(Struct):
    version: int = VERSION
    sound: bool = True
    reduced_motion: bool = False
    confirm_clicks: bool = False
    large_print_alone: bool = True
    large_print_together: bool = False
    theme: Literal["paper", "dark", "yellow"] = "paper"
    tidy_notes: bool = True
    highlight_same: bool = True
    highlight_lines: bool = False
    show_remaining: bool = True
    mark_clashes: bool = True
    show_timer: bool = True
    setups: dict[str, SavedSetup] = {}


def default_path() -> Path:
    return user_config_path("sudoku-table", appauthor=False) / "settings.json"


class SettingsFile:
    """Trouble never stops play: it is put into words in `notice`, for the window to show."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""
        self.settings = Settings()
        self._may_write = True
        try:
            self._load()
        except FileNotFoundError:
            pass
        except OSError as error:
            self._may_write = False
            self.notice = f"The settings in {path} cannot be read ({error.strerror})."

    def choices_for(self, info: ModeInfo) -> Choices:
        """The set-up last played, or the defaults."""
        if saved := self.settings.setups.get(info.key):
            try:
                return checked(info, Choices(saved.players, saved.first, saved.options))
            except SudokuTableError as error:
                self.notice = f"The remembered set-up could not be used. {error}"
        return default_choices(info)

    def remember(self, info: ModeInfo, choices: Choices) -> None:
        self.settings.setups[info.key] = SavedSetup(choices.players, choices.first, choices.options)
        self.save()

    def save(self) -> None:
        if not self._may_write:
            return
        draft = self.path.with_name(f"{self.path.name}.{os.getpid()}.part")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(self.settings)))
            draft.replace(self.path)
        except OSError as error:
            self.notice = f"Your choices could not be saved in {self.path} ({error.strerror})."

    def _load(self) -> None:
        try:
            loaded = msgspec.json.decode(self.path.read_text("utf-8-sig"), type=Settings)
        except (msgspec.DecodeError, UnicodeDecodeError):
            self.notice = f"The settings file was damaged. It is kept as {self._set_aside()}."
            return
        self.settings = loaded
        if loaded.version > VERSION:
            self._may_write = False
            self.notice = "The settings come from a newer Sudoku Table, so changes are not saved."

    def _set_aside(self) -> Path:
        handle, name = tempfile.mkstemp(".json", "damaged-settings-", self.path.parent)
        os.close(handle)
        return self.path.replace(name)
