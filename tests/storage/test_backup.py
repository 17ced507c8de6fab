import pytest

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Stop
from sudoku_table._storage.backup import back_up, is_backup, restore_backup
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.settings import SettingsFile
from tests.support.games import FakeClock, nearly_solved
from tests.support.library import RELEASE, begun, run_sql, saver_at


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "all.sudoku-backup"


@pytest.fixture
def other(tmp_path):
    saver = saver_at(tmp_path / "other" / "games.sqlite3")
    yield saver
    saver.library.close()


def counts(restored):
    """Games added, already there and lost, and the settings."""
    games = restored.games
    assert games.counted
    return games.added, len(games.whole) - games.added, len(games.lost), restored.settings


def games_of(saver):
    return {each.key: saver.library.load(each.key) for each in saver.library.listings(Shelf.ALL)}


def test_everything_moves_to_a_new_computer_even_in_the_middle_of_a_game(saver, other, backup):
    solved = begun("solo", puzzle=nearly_solved(1))
    solved.right()
    saver.begin(solved.referee)
    saver.begin(begun("green", players=("Łucja", "<b>Al & Jo")).referee)
    assert back_up(saver.library.path, "{}", backup).added == 2
    assert [each.name for each in backup.parent.glob("all*")] == [backup.name]
    assert is_backup(backup)
    assert counts(restore_backup(backup, other.library.path)) == (2, 0, 0, "{}")
    assert games_of(other) == games_of(saver)
    assert other.library.solved() == saver.library.solved() != set()


def test_restoring_loses_no_move_on_either_side_and_twice_is_as_once(saver, other, backup):
    games = [begun("vorderman", card=card) for card in (1, 2, 3)]
    ours = [saver.begin(game.referee) for game in games]
    stored = [kept.whole() for kept in ours]
    theirs = [other.resume(game, FakeClock()) for game in stored]
    for number in (0, 2):
        games[number].right()
        saver.keep(ours[number])
    for number in (1, 2):
        theirs[number].referee.submit(0, Stop())
        other.keep(theirs[number])
    back_up(saver.library.path, "", backup)
    assert counts(restore_backup(backup, other.library.path)) == (2, 1, 0, "")
    held = games_of(other)
    last = sorted(type(game.entries[-1].action).__name__ for game in held.values())
    assert last == ["Place", "Place", "Stop", "Stop"]
    assert counts(restore_backup(backup, other.library.path)) == (0, 3, 0, "")
    assert games_of(other) == held


def test_a_plain_copy_of_a_released_library_is_restored_too(path, backup):
    backup.write_bytes((RELEASE / "games.sqlite3").read_bytes())
    assert counts(restore_backup(backup, path)) == (17, 0, 0, "")


def test_a_backup_that_has_lost_its_end_gives_up_the_rest(path, backup):
    backup.write_bytes((RELEASE / "games.sqlite3").read_bytes()[:-4096])
    games = restore_backup(backup, path).games
    assert (games.added + len(games.lost), games.added > len(games.lost) > 0) == (17, True)


def test_what_is_no_backup_is_refused_and_changes_nothing(saver, path, backup):
    saver.begin(begun("solo").referee)
    before = games_of(saver)

    def refused(file, cause):
        with pytest.raises(SudokuTableError, match=cause):
            restore_backup(file, path)
        assert games_of(saver) == before

    refused(path, "in use")
    backup.write_text("Dear Ann")
    refused(backup, "not a Sudoku Table backup")
    backup.unlink()
    run_sql(backup, "CREATE TABLE recipes (name)")
    refused(backup, "not a Sudoku Table backup")
    back_up(path, "", backup)
    run_sql(backup, "PRAGMA user_version = 99")
    refused(backup, "newer")


def test_a_backup_that_cannot_be_written_says_why(path, tmp_path):
    with pytest.raises(SudokuTableError, match="cannot be written"):
        back_up(path, "", tmp_path / "gone" / "all")
    with pytest.raises(SudokuTableError, match="in use"):
        back_up(path, "", path)


def test_settings_move_but_not_what_describes_the_computer(tmp_path):
    old, new = SettingsFile(tmp_path / "old.json"), SettingsFile(tmp_path / "new.json")
    old.change(theme="yellow", folder="/home/ann")
    assert not new.restore_from("nonsense")
    assert new.restore_from(old.as_text())
    stored = SettingsFile(new.path).settings
    assert (stored.theme, stored.folder) == ("yellow", "")
