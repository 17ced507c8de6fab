"""Redraw the manual's pictures by playing the real window: python -m tests.pictures"""

import os
import sys
from datetime import date, datetime
from functools import reduce
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PIL import Image, ImageQt
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest

from sudoku_table._formats.collection import Collection
from sudoku_table._pictures.reading import read_picture
from sudoku_table._resources import help_path
from sudoku_table._rules.solo_actions import FillNotes, NamePuzzle
from sudoku_table._sudoku.grid import blanks
from sudoku_table._text import tr
from sudoku_table._ui.app.desktop import DesktopApplication
from sudoku_table._ui.system.language import install_language, languages
from sudoku_table._ui.table.scene.card import CardAndSleeve
from sudoku_table._ui.table.scene.monitor import Monitor
from sudoku_table._ui.table.scene.sheets import HiddenSheets
from tests.support.games import make_setup, wrong_digit
from tests.support.library import begun, board_game_won_by
from tests.support.photos import page, photo, saved, some_answers, written_on
from tests.support.stand_alone import sit_down
from tests.support.table import Key

ANIMATION = Path(__file__).parents[1] / "docs" / "table.gif"
SIZE = (1366, 768)


def write(picture, name, quality):
    """Into the guide of the language in use."""
    file = help_path("README").parent / f"{name}.jpg"
    file.parent.mkdir(exist_ok=True)
    ImageQt.fromqpixmap(picture).convert("RGB").save(file, quality=quality, optimize=True)


def save(we, name):
    QTest.qWait(700)
    write(we.window.grab(), f"screens/{name}", 65)


def board_game():
    we = sit_down("vorderman", SIZE, card=17, rounds=3)
    solution, cells = we.setup.deal.solution, blanks(we.setup.deal.starters)[::2]
    for turn in range(4):
        we.keys(Key.Key_Space)
        for cell in cells[turn::5]:
            we.type_in(cell, wrong_digit(solution[cell]) if cell % 7 == 3 else solution[cell])
        we.keys("e")
    we.keys(Key.Key_Space, "n")
    for cell in cells[4::10]:
        we.type_in(cell, solution[cell])
        we.type_in(cell, wrong_digit(solution[cell], 4))
    we.keys("n")
    we.go_to(40)
    we.wait(18)
    save(we, "board-game")
    we.keys("b")
    we.settle()
    we.keys(Key.Key_Return, Key.Key_Return, Key.Key_Space, "e", Key.Key_Space)
    we.settle()
    save(we, "scoring")
    we.keys("v", "s")
    save(we, "review")
    we.navigator.play(make_setup("solo", card=17))
    right_moves(we, 9)
    we.navigator.go_home()
    save(we, "home")


def right_moves(we, count):
    for cell in blanks(we.setup.deal.starters)[::3]:
        if count and not we.view.squares[cell].digit:
            we.place(cell, we.setup.deal.solution[cell])
            we.wait(7)
            count -= 1


def challenge():
    we = sit_down("green", SIZE, players=6, card=17)
    we.keys(Key.Key_Space)
    for _ in range(5):
        right_moves(we, 2)
        we.keys("e", Key.Key_Space)
    we.place(80, 1)
    we.keys(*[Key.Key_Space, "e"] * 4)
    we.wait(20)
    save(we, "challenge")


def colour_clock():
    we = sit_down("kling", SIZE, card=17, faces="symbols")
    we.keys(Key.Key_Space)
    right_moves(we, 13)
    save(we, "colour-clock")


def hidden_grids():
    we = sit_down("hidden", SIZE)
    we.keys(Key.Key_Space)
    for cell in Random(1).sample(range(81), 34):
        we.place(cell, we.setup.deal.sheets[we.view.seat][cell])
    we.hold(Key.Key_C)
    we.look_away()
    save(we, "hidden-grids")


def together():
    we = sit_down("together", SIZE, players=3, card=17)
    right_moves(we, 13)
    save(we, "together")
    we = sit_down(None, SIZE)
    we.navigator.play(make_setup("together", size=4, faces="pictures"))
    right_moves(we, 3)
    save(we, "small")


def large_print():
    we = sit_down("solo", SIZE, card=17, level="medium")
    right_moves(we, 9)
    we.session.act(FillNotes())
    we.go_to(40)
    save(we, "large-print")
    we = sit_down("solo", SIZE, card=17, level="medium")
    for _ in range(200):
        we.keys("h")
        QTest.qWait(20)
        if (hint := we.model.aids.drawing) and hint.removes:
            save(we, "hint")
            break


def largest_text():
    we = sit_down("vorderman", SIZE, card=17)
    we.window.services.settings.change(text_size=200)
    we.keys(Key.Key_Space)
    right_moves(we, 3)
    save(we, "largest-text")


def daily():
    we = sit_down(None, SIZE)
    we.clock.advance(datetime(2026, 12, 26, 12).timestamp() - we.clock() / 1000)
    for day, minutes in ((3, 19), (5, 16), (6, 21), (9, 14), (12, 15), (13, 11), (20, 12), (22, 9)):
        game = begun("solo", card=day, players=("You",))
        game.do(NamePuzzle("", date(2026, 12, day)))
        game.wait(60 * minutes)
        while not game.outcome:
            game.right()
        we.navigator.saver.begin(game.referee)
    we.navigator.show_calendar()
    save(we, "daily")


def checking():
    we = sit_down(None, SIZE)
    started = written_on(page(), some_answers(7))
    (found,) = read_picture(saved(photo(started, blur=2)))
    we.navigator.opener.arrived(
        Collection(
            [replace(found, doubtful=tuple(c for c in (21, 22, 23, 57) if found.starters[c]))]
        )
    )
    we.session.finish_thinking()
    save(we, "checking")


def around_the_table():
    we = sit_down(None, SIZE)
    for winner in ("Ann", "Bob", "Ann", "Bob", "Bob"):
        we.clock.advance(24 * 3600)
        we.navigator.saver.begin(board_game_won_by(winner).referee)
    we.push(tr("The Board Game"))
    we.seat(0, "Ann"), we.seat(1, "Bob")
    save(we, "set-up")
    we.navigator.show_games()
    save(we, "our-games")


def printing():
    we = sit_down(None, SIZE)
    we.push(tr("Print Puzzles"))
    we.push(tr("A card"))
    save(we, "printing")


def computer():
    we = sit_down("vorderman", SIZE, card=17, players=("computer:4", "Ann"))
    we.keys(Key.Key_Space)
    for _ in range(40):
        we.session.computers.planner.finish(None)
        we.wait(1)
    save(we, "computer")


def pieces():
    """For the help pages: each piece as the table paints it."""

    def cut(name, *areas):
        we.settle()
        area = reduce(QRectF.united, areas).adjusted(-6, -6, 6, 6)
        canvas = we.screen.canvas
        picture = we.screen.grab(canvas.mapFromScene(area).boundingRect())
        write(picture, f"pictures/{name}", 85)

    size = (1600, 900)
    we = sit_down("vorderman", size, card=17)
    we.keys(Key.Key_Space, "8", "e", Key.Key_Space)
    we.type_in(2, 9)
    we.keys("e", Key.Key_Space, "e", Key.Key_Space)
    we.go_to(80)
    we.wait(20)
    kit = we.piece(CardAndSleeve)
    cut("disks", we.stage.board.well(0), we.stage.board.well(2))
    cut("glass", we.stage.layout.kit.glass)
    cut("card", kit.medium.area)
    we.keys("b")
    we.settle()
    cut("sleeve", kit.easy.area, kit.sleeve.area)
    we = sit_down("green", size, card=17)
    we.keys(Key.Key_Space, "8", Key.Key_Return, "e", Key.Key_Space, "e")
    cut("notepad", we.piece(Monitor).account.area)
    cut("buzzer", we.plaques[0].area)
    we = sit_down("kling", size, card=17)
    we.keys(Key.Key_Space)
    we.wait(70)
    cut("clock", we.stage.layout.kit.whole)
    cut("colours", we.stage.board.well(18), we.stage.board.well(29))
    we = sit_down("hidden", size)
    cut("sheets", *(paper.area for paper in we.piece(HiddenSheets).papers))
    we = sit_down("solo", size, card=17)
    we.keys("n", "4", "8", "n")
    cut("pad", we.stage.layout.tray)
    cut("magnifier", we.stage.layout.panel)


def animation():
    """For the README: a turn each, a purchase and the count."""
    we = sit_down("vorderman", SIZE, card=17, rounds=2)
    frames, times = [], []

    def film(hold):
        motion = we.stage.motion
        while True:
            frame = ImageQt.fromqimage(we.window.grab().toImage()).convert("RGB")
            frames.append(frame.resize((800, 450), Image.Resampling.LANCZOS))
            if motion.state() == motion.State.Stopped:
                times.append(hold)
                return
            times.append(80)
            motion.setCurrentTime(motion.currentTime() + 80)

    solution, cells = we.setup.deal.solution, blanks(we.setup.deal.starters)[3::5]
    for turn in range(2):
        we.keys(Key.Key_Space)
        film(500)
        for cell in cells[turn::2][:4]:
            we.wait(9)
            we.click(we.cell(cell))
            we.click(we.stack(wrong_digit(solution[cell]) if cell == cells[3] else solution[cell]))
            film(350)
        we.keys("e")
    for key, hold in (
        (Key.Key_Space, 300),
        ("b", 700),
        (Key.Key_Return, 1500),
        (Key.Key_Return, 900),
    ):
        we.keys(key)
        film(hold)
    we.keys(Key.Key_Space, "e", Key.Key_Space)
    film(3000)
    # With one palette and no dithering, a frame stores only what has moved.
    samples = frames[:: len(frames) // 6]
    strip = Image.new("RGB", (800, 450 * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, 450 * number))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(ANIMATION, save_all=True, append_images=rest, duration=times, loop=0)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = DesktopApplication()
    for language in sys.argv[1:] or languages():
        install_language(language)
        for draw in (
            *(board_game, challenge, colour_clock, hidden_grids, together, large_print),
            *(largest_text, checking, daily, around_the_table, printing, computer, pieces),
        ):
            draw()
        if language == "en":
            animation()
