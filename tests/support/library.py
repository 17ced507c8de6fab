"""Games for a library to hold."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from sudoku_table._formats.source import bytes_of_file, decoded
from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Begin, EndTurn, Stop
from sudoku_table._rules.preparing import checked
from sudoku_table._rules.setup import EVEN_OPPONENT, Choices, Player
from sudoku_table._storage.game_file import read_game
from sudoku_table._storage.library import Library
from sudoku_table._storage.ratings import with_even_opponents
from sudoku_table._storage.saver import GameSaver
from tests.support.games import FakeClock, Game, make_setup

VERSION_1 = Path(__file__).parents[1] / "storage" / "version-1"
RELEASE = VERSION_1.with_name("release-5e0b407")


def saver_at(path, since=0):
    wall = FakeClock()
    wall.advance(since)

    def later():
        wall.advance(1)
        return wall()

    return GameSaver(Library(path), later)


def game_in(file):
    return read_game(decoded(bytes_of_file(file)))


def begun(mode, **choices):
    game = Game(make_setup(mode, **choices))
    if game.view.covered:
        game.do(Begin())
    return game


def board_game_won_by(name, players=("Ann", "Bob")):
    """The winner takes ten seconds over each of three right disks and a wrong one."""
    game = begun("vorderman", players=players, first=players.index(name))
    for move in (game.right, game.right, game.right, game.wrong):
        game.wait(10)
        move()
    for action in (EndTurn(), Begin(), EndTurn(), Stop()):
        game.do(action)
    return game


def version_1_library(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((VERSION_1 / "games.sql").read_text("utf-8"))


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


@contextmanager
def full_disk(library):
    """SQLite refuses to grow the file, with the error that a full disk gives."""
    connect = sqlite3.connect

    def cramped(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 1")
        return database

    library.close()
    with patch("sqlite3.connect", cramped):
        yield
    library.close()


@contextmanager
def read_only(library):
    """Permissions do not stop an administrator, so the file is opened as if they did."""
    connect = sqlite3.connect
    library.close()
    with patch("sqlite3.connect", lambda name, **more: connect(name.replace("=rw", "=ro"), **more)):
        yield
    library.close()


def as_stored_of_old(summary, old):
    """Older summaries have fewer fields."""
    lacking = ("up", "round", "even", "seconds", "options", "equal_turns")
    return replace(summary, **{name: getattr(old, name) for name in lacking})


def even_opponent(history, mode="vorderman", name="ann", seconds=None, **options):
    players = Player(name, seconds), Player(EVEN_OPPONENT)
    info = MODES[mode].INFO
    return with_even_opponents(info, checked(info, Choices(players, 0, options)), history).players[
        1
    ]


def even_strength(*given, **named):
    return even_opponent(*given, **named).strength
