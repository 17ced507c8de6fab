"""A new game takes its mode, its help page and one line in the registry, and nothing else."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from sudoku_table._modes import MODES
from sudoku_table._sudoku.grid import blanks
from tests.support import fifth_game
from tests.support.table import Key

ROOT = Path(__file__).parents[2]


def test_added_to_a_copy_of_the_project_it_passes_the_tests_for_every_game(tmp_path):
    for folder in ("sudoku_table", "resources", "tests", "packaging"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    modes = tmp_path / "sudoku_table" / "_modes"
    shutil.move(tmp_path / "tests" / "support" / "fifth_game.py", modes / "fifth.py")
    (tmp_path / "tests" / "support" / "fifth_game.py").touch()
    (tmp_path / "resources" / "help" / "fifth.md").write_text(
        "# The Fifth\n\n## Our rulings\n\nA number is a point."
    )
    registry = (modes / "__init__.py").read_text("utf-8")
    registry = registry.replace("import green,", "import fifth, green,")
    (modes / "__init__.py").write_text(registry.replace("(vorderman,", "(vorderman, fifth,"))

    (tmp_path / "tests" / "test_structure.py").unlink()
    wanted = "(fifth or version_1) and not added_to_a_copy"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-rp", "-k", wanted, f"--basetemp={tmp_path}/run"],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if "PYTEST" not in name},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert set(re.findall(r"PASSED \S*/(\w+)\.py::\S*fifth", run.stdout)) >= {
        *("test_every_mode", "test_review", "test_library", "test_random_input", "test_saving"),
        *("test_screens", "test_a_fifth_game"),
    }


def test_the_fifth_is_set_up_played_resumed_reviewed_and_recorded(sit_down, monkeypatch):
    monkeypatch.setitem(MODES, "fifth", MODES.get("fifth", fifth_game))
    we = sit_down(reduced_motion=True)
    we.push("Three Each")
    we.push("Blue")
    assert "computer" not in we.dialog_says
    we.push("Back")
    we.push("Play")
    we.await_work()
    deal = we.setup.deal
    first, second, third, *_ = blanks(deal.starters)
    we.keys(Key.Key_Space)
    we.type_in(first, deal.solution[first])
    we.type_in(second, deal.solution[second] % 9 + 1)
    we.navigator.go_home()
    we.keys(Key.Key_Return, Key.Key_Space)
    assert (we.disk(first), we.disk(second)) == ((deal.solution[first], 0), None)
    we.drag(we.stack(deal.solution[third]), we.cell(third))
    we.keys(*[Key.Key_Return] * 3)
    assert we.headline == "Red wins, 2 to 0"
    we.keys("v", "s")
    assert we.screen.heading.text() == "2 of 6: wrong"
    we.navigator.show_games()
    we.push(we.screen.tabs[1])
    we.push("More")
    assert "Three Each: Played 1, Won 1" in we.panel.figures.accessibleDescription()
