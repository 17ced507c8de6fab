import pytest

from tests.support.library import scribe_at


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "games.sqlite3"


@pytest.fixture
def scribe(path):
    scribe = scribe_at(path)
    yield scribe
    scribe.library.close()
