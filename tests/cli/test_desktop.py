"""Files that come from a file manager. Each test starts the real program, with its own Qt."""

import os
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

from sudoku_table._ui.app.desktop import APPLICATION_ID

ROOT = Path(__file__).parents[2]
LINUX = ROOT / "packaging" / "linux"

PROGRAM = """
import os, sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from sudoku_table._cli.main import main

def look(application):
    for name in os.environ["HANDED_OVER"].split():
        application.sendEvent(application, QFileOpenEvent(name))
    for _ in range(100):
        QTest.qWait(50)
        labels = [each.text() for each in application.allWidgets() if isinstance(each, QLabel)]
        if faults := [text for text in labels if "cannot be opened" in text]:
            print(*faults, flush=True)
            break
    os._exit(0)

QApplication.exec = look
sys.exit(main())
"""


def faults_shown(home, *words, handed_over=""):
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
    folders |= {f"WIN_PD_OVERRIDE_{kind}APPDATA": str(home) for kind in ("", "LOCAL_")}
    environment = {**os.environ, **folders, "HOME": str(home), "HANDED_OVER": handed_over}
    command = [sys.executable, "-c", PROGRAM, *words]
    return subprocess.check_output(command, text=True, cwd=ROOT, env=environment).strip()


def desktop_entry():
    file = ConfigParser(interpolation=None)
    file.read(LINUX / f"{APPLICATION_ID}.desktop")
    return file["Desktop Entry"]


def test_the_menu_entry_tells_of_a_bad_file_in_the_window(tmp_path):
    (tmp_path / "letter.sdk").write_text("Dear Ann")
    _, *words = desktop_entry()["Exec"].split()
    words[words.index("%f")] = tmp_path / "letter.sdk"
    assert faults_shown(tmp_path, *words) == "letter.sdk cannot be opened"


def test_a_file_from_the_finder_is_opened_but_not_a_word_of_the_command(tmp_path):
    faults_shown(tmp_path, "--open")  # The welcome is a question, and a file would wait for it.
    shown = faults_shown(tmp_path, "--open", handed_over="lost.sdk --open")
    assert shown == "lost.sdk cannot be opened"


def test_the_desktop_files_agree_on_the_file_types():
    declared = {
        each.get("type") for each in ElementTree.parse(LINUX / f"{APPLICATION_ID}.xml").getroot()
    }
    metadata = ElementTree.parse(LINUX / f"{APPLICATION_ID}.metainfo.xml")
    assert {each.text for each in metadata.iter("mediatype")} == declared
    assert set(desktop_entry()["MimeType"].rstrip(";").split(";")) == declared
