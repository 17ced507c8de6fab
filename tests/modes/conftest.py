import pytest

from sudoku_table._modes import MODES
from tests.support.games import DEFAULT_RULES


def pytest_generate_tests(metafunc):
    """A game's own tests run under each version of its rules."""
    mode = metafunc.definition.path.stem.removeprefix("test_")
    versions = range(1, MODES[mode].INFO.rules_version + 1) if mode in MODES else [None]
    metafunc.parametrize(
        "rules",
        [(mode, each) for each in versions],
        indirect=True,
        ids=lambda p: f"rules{p[1] or ''}",
    )


@pytest.fixture(autouse=True)
def rules(request, monkeypatch):
    monkeypatch.setitem(DEFAULT_RULES, *request.param)
    return request.param[1]
