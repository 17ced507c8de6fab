import pytest

from tests.support.library import saver_at


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "games.sqlite3"


@pytest.fixture
def saver(path):
    saver = saver_at(path)
    yield saver
    saver.library.close()
