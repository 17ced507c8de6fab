"""The settings file: preferences, and the last set-up of each game."""

import os
import tempfile
from collections.abc import Callable, Mapping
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
from sudoku_table._rules.setup import EVEN_OPPONENT, Choices, Player, renamed
from sudoku_table._storage.files import write_whole
from sudoku_table._text import tr

VERSION = 4
NEVER_SEEN = {
    *("sound", "volume", "speech", "speech_rate", "cells_across", "setups", "names", "welcomed"),
    *("window", "paper", "folder", "collections", "recent", "printer", "zooms"),
}
"""A change to one of these changes nothing on the screen."""
_WHOLE_BOARD = 9
_NOT_RESTORED = ("version", "window", "folder", "collections", "recent", "printer")

Colours = Literal["paper", "dark", "yellow"]


class SavedSetup(Struct, frozen=True):
    players: tuple[Player, ...]
    first: int = 0
    options: dict[str, Value] = {}


class Sight(Struct, frozen=True):
    """One person's aids in a contest. With None, they have large print if everybody has."""

    large_print: bool | None = None
    highlight_same: bool = False
    highlight_lines: bool = False


class _Versioned(Struct):
    version: int = VERSION


class Settings(Struct, frozen=True):
    """None follows the system. Version 1 had no None, and reads as it is.

    `names` are those last typed, by seat, which every game for two or more starts from.
    `sight` and `zooms` are by a player's name, in lower case.
    """

    version: int = VERSION
    sound: bool = True
    volume: int = 80
    speech: bool = False
    speech_rate: int = 0
    reduced_motion: bool | None = None
    peek_toggles: bool = False
    confirm_clicks: bool = True
    number_first: bool = False
    quick_computer: bool = False
    large_print_alone: bool = True
    large_print_together: bool | None = None
    text_size: int = 100
    theme: Colours | None = None
    tidy_notes: bool = True
    highlight_same: bool = True
    highlight_lines: bool = False
    show_remaining: bool = True
    mark_clashes: bool = True
    show_timer: bool = True
    cells_across: int = 9
    sight: dict[str, Sight] = {}
    zooms: dict[str, int] = {}
    setups: dict[str, SavedSetup] = {}
    names: tuple[str, ...] = ()
    welcomed: bool = False
    window: str = ""
    paper: Literal["a4", "letter"] | None = None
    folder: str = ""
    collections: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()
    printer: str = ""

    def sight_of(self, player: Player) -> Sight:
        return self.sight.get(player.name.casefold(), Sight())

    def zoom_of(self, player: Player) -> int:
        return self.zooms.get(player.name.casefold(), _WHOLE_BOARD)


def _decoded(text: str) -> Settings:
    """Before version 3 a final click was always confirmed if it came late, whatever was set."""
    settings = msgspec.json.decode(text, type=Settings)
    return replace(settings, confirm_clicks=True) if settings.version < 3 else settings


def _by_name(by_player: Mapping[Player, Any]) -> dict[str, Any]:
    return {player.name.casefold(): each for player, each in by_player.items()}


class SettingsFile:
    """Trouble never stops play: it is put into words, for the window to take and show."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""
        self.settings = Settings()
        self._may_write = True
        self._watchers: list[Callable[[set[str]], object]] = []
        try:
            self.settings = self._read()
        except OSError as error:
            self._may_write = False
            self.notice = tr(
                "The settings in {path} cannot be read ({cause}).", path=path, cause=error.strerror
            )
        self._as_saved = self.settings

    def watch(self, watcher: Callable[[set[str]], object]) -> None:
        """It is told the names of the settings that have changed."""
        self._watchers.append(watcher)

    def change(self, **values: object) -> None:
        changes = {key: new for key, new in values.items() if new != getattr(self.settings, key)}
        self.settings = replace(self.settings, **changes)
        self._save()
        for watcher in self._watchers:
            watcher(set(changes))

    def take_notice(self) -> str:
        notice, self.notice = self.notice, ""
        return notice

    def choices_for(self, info: ModeInfo) -> Choices:
        """The set-up last played, or the defaults."""
        if saved := self.settings.setups.get(info.key):
            try:
                return checked(info, Choices(saved.players, saved.first, saved.options))
            except SudokuTableError as error:
                self.notice = tr("The remembered set-up could not be used. {cause}", cause=error)
        return default_choices(info)

    def remember(self, info: ModeInfo, choices: Choices) -> None:
        saved = SavedSetup(
            choices.players, choices.first, with_the_next_card(info, choices.options)
        )
        self.change(setups=self.settings.setups | {info.key: saved})

    def keep_sight(self, wishes: dict[Player, Sight]) -> None:
        self.change(sight=self.settings.sight | _by_name(wishes))

    def keep_zooms(self, zooms: dict[Player, int]) -> None:
        known = self.settings.zooms | _by_name(zooms)
        self.change(zooms={name: n for name, n in known.items() if n != _WHOLE_BOARD})

    def rename(self, old: str, new: str) -> None:
        def with_the_name(saved: SavedSetup) -> SavedSetup:
            players = (replace(each, name=renamed(each.name, old, new)) for each in saved.players)
            return replace(saved, players=tuple(players))

        def moved(by_name: dict[str, Any]) -> dict[str, Any]:
            return {renamed(name, old, new).casefold(): each for name, each in by_name.items()}

        self.change(
            sight=moved(self.settings.sight),
            zooms=moved(self.settings.zooms),
            names=tuple(renamed(name, old, new) for name in self.settings.names),
            setups={key: with_the_name(saved) for key, saved in self.settings.setups.items()},
        )

    def pass_over_card(self, info: ModeInfo, choices: Choices) -> None:
        """A rematch has taken a card, which the set-up must not offer as the next."""
        saved, cards = self.settings.setups.get(info.key), card_keys(info)
        if saved and all(saved.options.get(key) == choices.options[key] for key in cards):
            self.remember(info, Choices(saved.players, saved.first, saved.options))

    def even_again(self, info: ModeInfo, choices: Choices) -> Choices:
        """A rematch finds an even opponent's strength afresh. A series keeps its own."""
        saved = self.settings.setups.get(info.key)
        if not saved or choices.earlier or len(saved.players) != len(choices.players):
            return choices
        players = (
            replace(now, name=asked.name) if now.strength and asked.name == EVEN_OPPONENT else now
            for now, asked in zip(choices.players, saved.players, strict=True)
        )
        return replace(choices, players=tuple(players))

    def as_text(self) -> str:
        return msgspec.json.encode(self.settings).decode()

    def take_over(self, text: str) -> bool:
        """Use a backup's settings, apart from those that describe the computer it came from."""
        try:
            theirs = _decoded(text)
        except msgspec.DecodeError:
            return False
        if theirs.version > VERSION:
            return False
        self.change(**{k: v for k, v in asdict(theirs).items() if k not in _NOT_RESTORED})
        return True

    def _save(self) -> None:
        if not self._may_write or self.settings == self._as_saved:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            text = msgspec.json.encode(replace(self.settings, version=VERSION))
            write_whole(self.path, msgspec.json.format(text))
            self._as_saved = self.settings
        except OSError as error:
            self.notice = tr(
                "Your choices could not be saved in {path} ({cause}).",
                path=self.path,
                cause=error.strerror,
            )

    def _read(self) -> Settings:
        try:
            text = self.path.read_text("utf-8-sig")
            if msgspec.json.decode(text, type=_Versioned).version > VERSION:
                self._may_write = False
                self.notice = tr(
                    "The settings come from a newer Sudoku Table, so changes are not saved."
                )
            return _decoded(text)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (msgspec.DecodeError, UnicodeDecodeError):
            if self._may_write:
                self.notice = tr(
                    "The settings file was damaged. It is kept as {path}.", path=self._set_aside()
                )
        return self.settings

    def _set_aside(self) -> Path:
        handle, name = tempfile.mkstemp(".json", "damaged-settings-", self.path.parent)
        os.close(handle)
        return self.path.replace(name)
