"""Each `release-…` folder was written by that release, with what it made of each game.

They are never edited. Under today's rules, their games must come to the same position.
"""

import json
import lzma
import shutil
from itertools import product

import pytest
from msgspec.structs import replace

from sudoku_table._players import Computers
from sudoku_table._review.moments import Review
from sudoku_table._rules.actions import Begin, CountUp, EndTurn, Place, PutDown
from sudoku_table._storage.backup import restore_backup
from sudoku_table._storage.drafts import Drafts
from sudoku_table._storage.game_file import read_game, write_game
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._sudoku.solver import solve
from tests.storage.write_fixtures import position, undo_trail
from tests.support.games import FakeClock
from tests.support.library import RELEASE, game_in, run_sql

FOLDERS = sorted(RELEASE.parent.glob("release-*"))
LATEST = RELEASE.with_name("release-e94bd97")
GAMES = [
    pytest.param(folder, expected, id=f"{folder.name}/{expected['game']}")
    for folder in FOLDERS
    for expected in map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines())
]


def play_to_the_end(referee, clock):
    """People place what numbers they may, and computers take their own turns. Nobody gives up."""
    setup = referee.setup
    if len(setup.people) < len(setup.players):
        referee.seat(Computers(referee.mode, setup))
    for _ in range(1000):
        clock.advance(1)
        referee.catch_up()
        view = referee.view()
        if view.outcome:
            return
        board = tuple(square.digit for square in view.squares)
        answers = setup.deal.solution if any(setup.deal.solution) else solve(board).solution
        wanted = [Place(cell, d) for cell, d in enumerate(answers or [1] * 81) if d != board[cell]]
        moves = product([Begin(), *wanted, PutDown(), EndTurn(), CountUp()], setup.people)
        move = next(((seat, m) for m, seat in moves if not referee.objection(seat, m)), None)
        referee.submit(*move) if move else referee.skip_ahead()
    pytest.fail("The game is stuck.")


def assert_same_position(referee, game, expected):
    found = position(referee)
    if found["until_deadline"]:
        # Rules 1 counted the second between a time-out and the next turn as time left.
        skipped = referee.now() - game.time
        assert 0 <= skipped <= 1000
        found["until_deadline"] += skipped
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(("folder", "expected"), GAMES)
def test_a_game_opens_and_exports_whole_and_plays_on(saver, path, tmp_path, folder, expected):
    path.parent.mkdir()
    shutil.copy(folder / "games.sqlite3", path)
    game = game_in(folder / f"{expected['game']}.json")
    assert replace(saver.library.load(game.key), time=game.time) == game
    count = len(saver.library.numbers(Shelf.ALL))
    kept = saver.resume(game, clock := FakeClock())
    referee = kept.referee
    assert_same_position(referee, game, {k: v for k, v in expected.items() if k != "game"})
    write_game(tmp_path / "again.json", kept.whole())
    assert replace(game_in(tmp_path / "again.json"), time=0, played=0) == replace(
        game, time=0, played=0
    )
    play_to_the_end(referee, clock)
    saver.keep(kept)
    assert restore(saver.library.load(game.key), FakeClock()).state == referee.state
    assert Review(referee).moments
    assert game.key in [each.key for each in saver.library.listings(Shelf.FINISHED)]
    assert restore_backup(folder / "games.sqlite3", path).games.added == 0
    assert len(saver.library.numbers(Shelf.ALL)) == count


@pytest.mark.parametrize("mode", ["vorderman", "green", "kling", "hidden", "solo"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_random_games_keep_their_boards_notes_clocks_results_and_undo(folder, mode):
    with lzma.open(folder / "random-games.jsonl.xz") as file:
        lines = [each for each in map(json.loads, file) if f'"key": "{mode}-' in each["file"]]
    assert len(lines) >= 50
    for line in lines:
        game = read_game(line["file"])
        referee = restore(game, FakeClock())
        assert_same_position(referee, game, line["position"])
        assert undo_trail(referee) == line["undo"]


def test_a_backup_settings_and_a_draft_open_whole(saver, path, tmp_path):
    games, text = restore_backup(LATEST / "all.sudoku-backup", path)
    assert (games.added, len(saver.library.numbers(Shelf.FINISHED))) == (10, 5)
    assert run_sql(path, "SELECT count(*) FROM games WHERE setup LIKE '%solution%'") == [(0,)]
    file = SettingsFile(shutil.copy(LATEST / "settings.json", tmp_path / "settings.json"))
    other = SettingsFile(tmp_path / "other.json")
    assert other.restore_from(text)
    assert (file.notice, other.settings) == ("", file.settings)
    assert (file.settings.text_size, file.settings.person("ann").zoom) == (150, 5)
    (draft,) = Drafts(LATEST / "drafts").newest_first()
    assert (draft.cursor, draft.worked, draft.transcript.starters[1]) == (40, True, 2)
