import shutil
from pathlib import Path

from sudoku_table._storage.drafts import Drafts


def test_version_1_opens_and_a_damaged_file_is_left_alone(tmp_path):
    shutil.copy(Path(__file__).with_name("draft-v1.json"), tmp_path / "a.json")
    (tmp_path / "b.json").write_text('{"key": "b", "played": 9, "transcript": {"starters": [1]}}')
    (draft,) = Drafts(tmp_path).newest_first()
    kept = draft.transcript
    assert (kept.starters[1], kept.entries[0], kept.doubtful, kept.picture) == (2, 8, (1,), b"JPEG")
    Drafts(tmp_path).forget(kept.starters)
    assert [path.name for path in tmp_path.iterdir()] == ["b.json"]
