import shutil
from pathlib import Path

from msgspec.structs import replace

from sudoku_table._rules.drafts import Transcript
from sudoku_table._storage.drafts import Drafts, StoredDraft
from sudoku_table._sudoku.grid import CLASSIC


def test_version_1_opens_and_a_damaged_file_is_left_alone(tmp_path):
    shutil.copy(Path(__file__).with_name("draft-v1.json"), tmp_path / "a.json")
    (tmp_path / "b.json").write_text('{"key": "b", "played": 9, "transcript": {"starters": [1]}}')
    (draft,) = Drafts(tmp_path).newest_first()
    kept = draft.transcript
    assert (kept.starters[1], kept.entries[0], kept.doubtful, kept.picture) == (2, 8, (1,), b"JPEG")
    Drafts(tmp_path).forget(kept.starters)
    assert [path.name for path in tmp_path.iterdir()] == ["b.json"]


def photo(number):
    return Transcript((number, *CLASSIC.blank[1:]), picture=b"JPEG %d" % number)


def test_looking_at_photos_pushes_out_only_other_photos_that_were_only_looked_at(tmp_path):
    drafts = Drafts(tmp_path)
    for number in range(1, 8):
        drafts.keep(
            StoredDraft(f"typed {number}", number, Transcript((number, *CLASSIC.blank[1:])))
        )
    for number in range(1, 10):
        drafts.keep(replace(drafts.opened(photo(number)), played=10 + number))
    assert [each.played for each in drafts.newest_first()] == [*range(19, 14, -1), *range(7, 0, -1)]


def test_the_same_photo_again_has_its_corrections(tmp_path):
    drafts = Drafts(tmp_path)
    mended = replace(drafts.opened(photo(1)), transcript=photo(2), worked=True)
    drafts.keep(mended)
    assert drafts.opened(photo(1)) == mended
