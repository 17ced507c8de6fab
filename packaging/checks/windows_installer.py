"""Install, use, upgrade and remove the Windows installer in dist/, under Wine.

Run in packaging/: python -m checks.windows_installer     Screenshots are left in build/screenshots.
"""

import getpass
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bootstrap
import pypdfium2
import wine
from msgspec.json import encode
from PIL import ImageGrab

from checks.commands import check_commands
from sudoku_table import pack_card
from sudoku_table._ui.speech import SPEECH_FLAG
from sudoku_table._ui.speech.sentences import Utterance

USER = wine.PREFIX / "drive_c" / "users" / getpass.getuser()
INSTALLED = USER / "AppData/Local/Programs/Sudoku Table"
SAVED = USER / "AppData/Local/sudoku-table"
WINDOW, COMMANDS = INSTALLED / "Sudoku Table.exe", INSTALLED / "sudoku-table.exe"
SCREENSHOTS = bootstrap.ROOT / "build" / "screenshots"
CARD = pack_card(17)
_SECONDS_ALLOWED = 90


def expect(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + _SECONDS_ALLOWED
    while not holds():
        if time.monotonic() > deadline:
            look("failure")
            sys.exit(f"Not so: {what}")
        time.sleep(0.5)
    print(f"Yes: {what}", flush=True)


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout


def windows(title: str = "Sudoku Table") -> list[str]:
    return xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()


def press(*keys: str) -> None:
    """Slowly, since the table ignores what looks like a slip."""
    for key in keys:
        time.sleep(2.5)
        xdotool("key", key)


def look(name: str) -> None:
    time.sleep(2)
    ImageGrab.grab().save(SCREENSHOTS / f"{name}.png")


def start(*arguments: str) -> subprocess.Popen[str]:
    program = wine.start(WINDOW, *arguments)
    expect("the window opens", windows)
    time.sleep(3)
    return program


def games() -> list[dict[str, Any]]:
    return list(map(json.loads, wine.run(COMMANDS, "games", "--json").splitlines()))


def registered() -> str:
    return wine.run("reg", "query", r"HKCU\Software", "/s")


def check_installing(installer: Path) -> None:
    shutil.rmtree(SAVED, ignore_errors=True)
    wine.run(installer, "/S")
    expect("two shortcuts are made", lambda: len(list(USER.rglob("Sudoku Table.lnk"))) == 2)
    entries = (r"Uninstall\SudokuTable", r".sdk\OpenWithProgids", r".heic\OpenWithProgids")
    expect("Apps and the file types know it", lambda: all(map(registered().__contains__, entries)))
    check_commands("wine", COMMANDS, **wine.VARIABLES)


def check_a_photo() -> Path:
    page, photo = wine.HOME / "page.pdf", wine.HOME / "photo.jpg"
    wine.run(COMMANDS, "print", "--puzzle", CARD.medium, "-o", wine.windows_path(page))
    pypdfium2.PdfDocument(page)[0].render(2).to_pil().rotate(7, fillcolor="grey").save(photo)
    read = wine.run(COMMANDS, "puzzles", wine.windows_path(photo), "--json")
    expect("a photo is read", lambda: CARD.medium in read)
    return photo


def check_speech() -> None:
    """Wine has no voice, so the program is lent Qt's stand-in engine."""
    plugins = Path("PySide6/plugins/texttospeech")
    (mock,) = (wine.PACKAGES / plugins).glob("*mock.dll")
    lent = Path(shutil.copy(mock, INSTALLED / "_internal" / plugins))
    with wine.start(WINDOW, SPEECH_FLAG, "en", "mock") as speech:
        assert speech.stdin
        assert speech.stdout
        status = next((line for line in speech.stdout if line.startswith("{")), "")
        expect("the speech process starts", lambda: '"ready"' in status)
        speech.stdin.write(encode(Utterance("One. Two.", 1, True, False)).decode() + "\n")
        speech.stdin.flush()
        time.sleep(2)
        expect("it takes a sentence", lambda: speech.poll() is None)
        speech.stdin.close()
        expect("it ends with its window", lambda: speech.poll() == 0)
    lent.unlink()


def check_a_game() -> None:
    program = start("play", "vorderman", "--card=17", "--level=medium", "--rounds=1")
    press("space", CARD.solution[0])
    look("100-playing")
    expect("a key plays a disk", lambda: games()[0]["board"][0] == CARD.solution[0])
    press("e")
    time.sleep(2)
    program.kill()
    expect("it is killed", lambda: not windows())
    start()
    look("100-home")
    # A game that is waiting has the focus.
    press("Return", "space", "space")
    look("100-continued")
    # Row 1, column 3.
    xdotool("mousemove", "430", "100", "click", "1")
    press(CARD.solution[2], "e", "space")
    look("100-ending")
    expect("it goes on to its count", lambda: games()[0]["scores"] == [1, 1])
    look("100-count")


def check_handing_over(photo: Path) -> None:
    before = windows()
    wine.run(WINDOW, wine.windows_path(photo))
    expect(
        "a file goes to the open window", lambda: "photo.jpg" in settings() and windows() == before
    )
    look("100-photo")


def settings() -> str:
    return "".join(file.read_text("utf-8") for file in SAVED.glob("settings.json"))


def check_upgrading(installer: Path) -> None:
    stale = INSTALLED / "_internal" / "of-an-older-version.dll"
    stale.touch()
    wine.run(installer, "/S")
    expect("it installs over a running copy", lambda: not windows() and not stale.exists())
    expect("the game is still there", lambda: games()[0]["finished"])


def set_scaling(percent: int) -> None:
    dots = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100))
    wine.run("reg", "add", r"HKCU\Control Panel\Desktop", *dots, "/f")
    subprocess.run(["wineserver", "--kill"], env=wine.environment())
    subprocess.run(["wineserver", "--wait"], env=wine.environment())


def check_one_press(installer: Path) -> None:
    wine.start(installer)
    expect("the installer asks", lambda: windows("Sudoku Table Setup *"))
    look("150-installer")
    press("Return")
    expect("one press installs it and opens it", windows)
    look("150-home")
    press("Return")
    look("150-photo")
    press("Return")
    look("150-table")


def check_removing() -> None:
    wine.run(INSTALLED / "Uninstall.exe", "/S")
    expect("it is removed", lambda: not INSTALLED.exists() and "SudokuTable" not in registered())
    expect("the shortcuts are gone", lambda: not list(USER.rglob("Sudoku Table.lnk")))
    expect("the saved games are left", (SAVED / "games.sqlite3").exists)


def main() -> None:
    bootstrap.provide_tools({"Xvfb": "xvfb", "xdotool": "xdotool", "openbox": "openbox"})
    installer = max((bootstrap.ROOT / "dist").glob("*-setup.exe"), key=os.path.getmtime)
    SCREENSHOTS.mkdir(exist_ok=True)
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
        try:
            set_scaling(100)
            check_installing(installer)
            photo = check_a_photo()
            check_speech()
            check_a_game()
            check_handing_over(photo)
            check_upgrading(installer)
            set_scaling(150)
            check_one_press(installer)
            check_removing()
        finally:
            set_scaling(100)
            server.terminate()


if __name__ == "__main__":
    main()
