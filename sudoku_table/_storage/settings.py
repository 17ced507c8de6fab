"""The settings file: preferences, and the last set-up of each game."""

import os
import tempfile
from copy import deepcopy
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.options import Value
from sudoku_table._rules.preparing import checked, default_choices
from sudoku_table._rules.series import card_keys, with_the_next_card
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._storage.files import write_whole
from sudoku_table._text import tr

VERSION = 2
_NOT_RESTORED = ("version", "window", "folder", "collections")

Theme = Literal["paper", "dark", "yellow"]


class SavedSetup(Struct):
    players: tuple[Player, ...]
    first: int = 0
    options: dict[str, Value] = {}


class _Versioned(Struct):
    version: int = VERSION


class Settings(Struct):
    """None follows the system. Version 1 had no None, and reads as it is.

    `names` are those last typed, by seat, which every game for two or more starts from.
    """

    version: int = VERSION
    sound: bool = True
    volume: int = 80
    speech: bool = False
    speech_rate: int = 0
    reduced_motion: bool | None = None
    peek_toggles: bool = False
    confirm_clicks: bool = False
    large_print_alone: bool = True
    large_print_together: bool | None = None
    theme: Theme | None = None
    tidy_notes: bool = True
    highlight_same: bool = True
    highlight_lines: bool = False
    show_remaining: bool = True
    mark_clashes: bool = True
    show_timer: bool = True
    cells_across: int = 9
    setups: dict[str, SavedSetup] = {}
    names: tuple[str, ...] = ()
    welcomed: bool = False
    window: str = ""
    paper: Literal["a4", "letter"] | None = None
    folder: str = ""
    collections: tuple[str, ...] = ()


def _changed(now: dict[str, Any], before: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if value != before.get(key)}


class SettingsFile:
    """Trouble never stops play: it is put into words in `notice`, for the window to show."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""
        self.settings = Settings()
        self._may_write = True
        try:
            self.settings = self._read()
        except OSError as error:
            self._may_write = False
            self.notice = tr(
                "The settings in {path} cannot be read ({cause}).", path=path, cause=error.strerror
            )
        self._as_saved = deepcopy(self.settings)

    def choices_for(self, info: ModeInfo) -> Choices:
        """The set-up last played, or the defaults."""
        if saved := self.settings.setups.get(info.key):
            try:
                return checked(info, Choices(saved.players, saved.first, saved.options))
            except SudokuTableError as error:
                self.notice = tr("The remembered set-up could not be used. {cause}", cause=error)
        return default_choices(info)

    def remember(self, info: ModeInfo, choices: Choices) -> None:
        options = with_the_next_card(info, choices.options)
        self.settings.setups[info.key] = SavedSetup(choices.players, choices.first, options)
        self.save()

    def pass_over_card(self, info: ModeInfo, choices: Choices) -> None:
        """A rematch has taken a card, which the set-up must not offer as the next."""
        saved, cards = self.settings.setups.get(info.key), card_keys(info)
        if saved and all(saved.options.get(key) == choices.options[key] for key in cards):
            saved.options = with_the_next_card(info, saved.options)
            self.save()

    def as_text(self) -> str:
        return msgspec.json.encode(self.settings).decode()

    def take_over(self, text: str) -> bool:
        """Use a backup's settings, apart from those that describe the computer it came from."""
        try:
            theirs = msgspec.json.decode(text, type=Settings)
        except msgspec.DecodeError:
            return False
        if theirs.version > VERSION:
            return False
        for key, value in asdict(theirs).items():
            if key not in _NOT_RESTORED:
                setattr(self.settings, key, value)
        self.save()
        return True

    def save(self) -> None:
        """Write only what has changed here, since a second window may have made changes too."""
        if not self._may_write or self.settings == self._as_saved:
            return
        try:
            merged = self._with_our_changes(self._read())
            if self._may_write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(merged)))
                self._as_saved = deepcopy(self.settings)
        except OSError as error:
            self.notice = tr(
                "Your choices could not be saved in {path} ({cause}).",
                path=self.path,
                cause=error.strerror,
            )

    def _with_our_changes(self, theirs: Settings) -> Settings:
        ours, before = self.settings, self._as_saved
        changes = _changed(asdict(ours), asdict(before))
        changes["setups"] = theirs.setups | _changed(ours.setups, before.setups)
        return replace(theirs, **changes, version=VERSION)

    def _read(self) -> Settings:
        try:
            text = self.path.read_text("utf-8-sig")
            if msgspec.json.decode(text, type=_Versioned).version > VERSION:
                self._may_write = False
                self.notice = tr(
                    "The settings come from a newer Sudoku Table, so changes are not saved."
                )
            return msgspec.json.decode(text, type=Settings)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (msgspec.DecodeError, UnicodeDecodeError):
            if self._may_write:
                self.notice = tr(
                    "The settings file was damaged. It is kept as {path}.", path=self._set_aside()
                )
        return deepcopy(self.settings)

    def _set_aside(self) -> Path:
        handle, name = tempfile.mkstemp(".json", "damaged-settings-", self.path.parent)
        os.close(handle)
        return self.path.replace(name)
