"""Sizes and fit, measured on what the window really paints."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QSizeF

from sudoku_table._ui.paint.shapes import around
from sudoku_table._ui.paint.sizes import Sizes
from sudoku_table._ui.table.layout import lay_out
from tests.support.games import Game, make_setup
from tests.support.pixels import ink_height
from tests.support.table import Key


# Maximised windows, less 70 pixels for a title bar and a task bar.
@pytest.mark.parametrize(
    ("size", "number", "note"), [((1366, 698), 34, 16), ((1920, 1010), 50, 24)]
)
def test_an_eight_is_large_enough(sit_down, size, number, note):
    we = sit_down("vorderman", size, card=17)
    we.keys(Key.Key_Space, "n", "8")
    we.go_to(80)
    we.settle()
    starter_eight = around(we.cell(17), 40, 64)
    noted_eight = around(we.note(0, 8), 22, 28)
    assert ink_height(we, starter_eight, lambda colour: colour.red() > 140) >= number
    assert ink_height(we, noted_eight, lambda colour: colour.lightness() < 150) >= note


@pytest.mark.parametrize(
    ("mode", "players"),
    [("solo", 1), ("vorderman", 2), ("kling", 2), *product(["green", "hidden"], range(2, 7))],
)
def test_the_layout_has_no_overlaps(mode, players):
    view = Game(make_setup(mode, players=players)).view
    sizes = [(1280, 720), (1920, 1010), (1024, 768), (720, 1280)]
    for size, text_size in product(sizes, range(100, 201, 25)):
        layout = lay_out(QSizeF(*size), view, Sizes().enlarged(text_size))
        areas = [layout.tray, layout.board, *layout.plaques, layout.panel, layout.buttons]
        if players > 1:
            kit = layout.kit
            areas += [kit.figures, kit.glass]
            areas += [kit.card, kit.sleeve] if mode == "vorderman" else [kit.spread]
        assert all(layout.whole.contains(area) for area in areas)
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))


def test_a_very_long_name_paints_nothing_outside_its_plaque(sit_down):
    def beside_the_plaque(name):
        we = sit_down("vorderman", players=("Ann", name))
        canvas, plaque = we.screen.canvas, we.plaques[1].area
        strip = plaque.adjusted(plaque.width() - 4, 0, 12, 0)
        return canvas.viewport().grab(canvas.mapFromScene(strip).boundingRect()).toImage()

    assert beside_the_plaque("Wilhelmina" * 50) == beside_the_plaque("Bob")
