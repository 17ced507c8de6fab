"""The settings file: preferences, the people who play here, and each game's last set-up."""

import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from sudoku_table._errors import cause_of
from sudoku_table._rules.options import Value
from sudoku_table._rules.setup import Player, renamed
from sudoku_table._storage.files import write_atomically
from sudoku_table._storage.old_settings import upgraded
from sudoku_table._text import tr

VERSION = 5
NEEDS_NO_REDRAW = {
    *("sound", "volume", "speech", "speech_rate", "cells_across", "setups", "welcomed"),
    *("window", "paper", "folder", "collections", "recent", "printer", "printing", "no_evening_up"),
}
"""The settings whose change needs no redraw."""
_NOT_RESTORED = ("version", "window", "folder", "collections", "recent", "printer")

Colours = Literal["paper", "dark", "yellow"]


class Rules(Struct, frozen=True):
    """The options and timing that apply to all players in a game."""

    options: dict[str, Value] = {}
    timed: bool = True


class SavedSetup(Rules, frozen=True):
    """A game's last set-up.

    Among the `players`, only a computer has its time stored here. `own` is the last custom set of
    rules.
    """

    players: tuple[Player, ...] = ()
    first: int = 0
    own: Rules | None = None


class Person(Struct, frozen=True, omit_defaults=True):
    """One person's preferences, in any seat. A value of None means to use the general setting.

    `seconds` are the times that they chose, by game and with the latest last. `options` are their
    own values of the games' options, such as a handicap. `learned` are the techniques that they
    have practised with success.
    """

    name: str
    seconds: dict[str, int] = {}
    options: dict[str, int] = {}
    number_first: bool | None = None
    large_print: bool | None = None
    highlight_same: bool | None = None
    highlight_lines: bool | None = None
    zoom: int = 9
    learned: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return self.name.casefold()


class _Versioned(Struct):
    version: int = VERSION


class Settings(Struct, frozen=True):
    """Everything in the settings file. A value of None means to follow the system.

    Version 1 had no None, and its values are read unchanged. Those who last played together come
    first among the `people`. `no_evening_up` lists the pairs who declined evening up, each as a
    game and two names. `printing` has the last choices for each kind of print job.
    """

    version: int = VERSION
    language: str | None = None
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
    fixed_notes: bool = False
    highlight_same: bool = True
    highlight_lines: bool = False
    show_remaining: bool = True
    mark_clashes: bool = True
    show_timer: bool = True
    cells_across: int = 9
    people: tuple[Person, ...] = ()
    setups: dict[str, SavedSetup] = {}
    no_evening_up: tuple[tuple[str, str, str], ...] = ()
    welcomed: bool = False
    window: str = ""
    paper: Literal["a4", "letter"] | None = None
    folder: str = ""
    collections: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()
    printer: str = ""
    printing: dict[str, dict[str, Value]] = {}

    def person(self, name: str) -> Person:
        return next((each for each in self.people if each.key == name.casefold()), Person(name))

    def clicks_number_first(self, name: str) -> bool:
        own = self.person(name).number_first
        return self.number_first if own is None else own

    def highlights(self, name: str, alone: bool) -> tuple[bool, bool]:
        """Whether to highlight the same number, and lines. In a contest both default to off."""
        person = self.person(name)
        same, lines = person.highlight_same, person.highlight_lines
        return (
            alone and self.highlight_same if same is None else same,
            alone and self.highlight_lines if lines is None else lines,
        )


def _decoded(text: str) -> Settings:
    settings = msgspec.json.decode(text, type=Settings)
    if settings.version >= VERSION:
        return settings
    return msgspec.convert(upgraded(msgspec.json.decode(text)), Settings)


class SettingsFile:
    """Loads and saves the settings. Errors never stop play: they become a `notice` to show."""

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
                "The settings in {path} cannot be read ({cause}).", path=path, cause=cause_of(error)
            )
        self._as_saved = self.settings

    def watch(self, watcher: Callable[[set[str]], object]) -> None:
        """Call `watcher` with the names of the changed settings after each change."""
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

    def keep_people(self, people: Iterable[Person], first: bool = False) -> None:
        """Add or update people. New ones go last; with `first`, all these move to the front."""
        changed = {each.key: each for each in people}
        known = {each.key: each for each in self.settings.people}
        self.change(people=tuple(((changed | known if first else known) | changed).values()))

    def change_people(self, names: Iterable[str], **values: object) -> None:
        before = list(map(self.settings.person, names))
        self.keep_people(new for old in before if (new := replace(old, **values)) != old)

    def rename(self, old: str, new: str) -> None:
        """Rename a person everywhere. If `new` exists already, that person's preferences win."""

        def with_the_name(saved: SavedSetup) -> SavedSetup:
            players = (replace(each, name=renamed(each.name, old, new)) for each in saved.players)
            return replace(saved, players=tuple(players))

        settings, people = self.settings, dict[str, Person]()
        for person in settings.people:
            named = replace(person, name=renamed(person.name, old, new))
            if named == person or named.key not in people:
                people[named.key] = named
        self.change(
            people=tuple(people.values()),
            setups={key: with_the_name(saved) for key, saved in settings.setups.items()},
            no_evening_up=tuple(
                (game, *(renamed(name, old, new).casefold() for name in pair))
                for game, *pair in settings.no_evening_up
            ),
        )

    def as_text(self) -> str:
        return msgspec.json.encode(self.settings).decode()

    def restore_from(self, text: str) -> bool:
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
            write_atomically(self.path, msgspec.json.format(text))
            self._as_saved = self.settings
        except OSError as error:
            self.notice = tr(
                "Your choices could not be saved in {path} ({cause}).",
                path=self.path,
                cause=cause_of(error),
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
