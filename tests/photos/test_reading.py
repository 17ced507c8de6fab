from io import BytesIO
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from sudoku_table import SudokuTableError
from sudoku_table._formats.collection import Collection
from sudoku_table._pictures import pages
from sudoku_table._pictures.kinds import is_picture
from sudoku_table._pictures.mending import mended
from sudoku_table._pictures.model import WEIGHTS
from sudoku_table._pictures.reading import read_picture
from sudoku_table._sudoku.grid import CLASSIC, with_digit
from sudoku_table._sudoku.slips import has_unique_solution
from tests.support.photos import (
    APP,
    BORDER,
    DARK_APP,
    NEWSPRINT,
    OTHER_PUZZLE,
    PITCH,
    PUZZLE,
    SHADED_APP,
    SOLUTION,
    Print,
    as_a_form,
    centre,
    page,
    photo,
    saved,
    side_by_side,
    some_answers,
    written_on,
)

EMPTY = [cell for cell in range(81) if not PUZZLE[cell]]


def the_one(picture):
    (found,) = read_picture(picture if isinstance(picture, bytes) else saved(picture))
    return found


def check_sure(picture):
    found = the_one(picture)
    assert (found.starters, found.entries, found.doubtful, found.remark) == (
        PUZZLE,
        CLASSIC.blank,
        (),
        "",
    )


def refusal(data):
    with pytest.raises(SudokuTableError) as caught:
        read_picture(data if isinstance(data, bytes) else saved(data))
    return str(caught.value)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "PDF"])
def test_each_kind_of_file_is_known_by_its_content_and_read(kind):
    data = saved(page(), kind)
    assert is_picture(data)
    check_sure(data)


def test_an_iphones_heic():
    """It is `page()` as heif-enc saved it, since no library here can write one."""
    data = Path(__file__).with_name("puzzle.heic").read_bytes()
    assert is_picture(data)
    check_sure(data)


@pytest.mark.parametrize("title", ["BMW Sudoku", "GIF8 of them", "RIFF raff", "II* part two"])
def test_text_is_not_taken_for_a_picture(title):
    assert not is_picture(f"{title}\n{'.' * 81}".encode())


@pytest.mark.parametrize(
    "how",
    [
        {"degrees": 45, "zoom": 0.8},
        {"degrees": 95},
        {"degrees": 180},
        {"degrees": 250, "zoom": 0.8},
        {"tilt": 0.3, "zoom": 0.7},
        {"curve": 0.12},
        {"zoom": 0.4},
        {"blur": 3},
        {"size": (2400, 1800)},
    ],
    ids=str,
)
def test_however_the_camera_was_held(how):
    check_sure(photo(page(), **how))


def test_a_webcams_mirror_image():
    check_sure(photo(page()).transpose(Image.FLIP_LEFT_RIGHT))


def test_unusual_pixels():
    grey = np.asarray(page().convert("L"))
    check_sure(saved(Image.fromarray(grey.astype(np.uint16) * 257), "PNG"))
    check_sure(saved(page().convert("CMYK")))
    clear = Image.new("RGBA", page().size)
    clear.putalpha(Image.fromarray(255 - grey))
    check_sure(saved(clear, "PNG"))


@pytest.mark.parametrize("lines", ["white", "black"])
def test_white_numbers_on_a_transparent_ground(lines):
    def ink(starters):
        return ImageOps.invert(page(starters, Print("white", "black", "black")).convert("L"))

    clear = Image.new("RGBA", page().size, "white")
    clear.paste(lines, mask=ink(CLASSIC.blank))
    clear.putalpha(ink(PUZZLE))
    check_sure(saved(clear, "PNG"))


def test_a_pdfs_numbers_may_be_form_fields():
    check_sure(as_a_form(PUZZLE))


@pytest.mark.parametrize("size", [0.34, 0.45])
def test_small_numbers_among_notes(size):
    notes = {cell: (1, 4, 5, 9)[cell % 3 :] for cell in EMPTY}
    check_sure(saved(page(PUZZLE, APP._replace(size=size), notes=notes, note_size=14), "PNG"))


@pytest.mark.parametrize(
    ("quarter_turns", "edge"), list(enumerate(["right", "top", "left", "bottom"]))
)
def test_a_grid_that_runs_out_of_the_picture_names_the_edge(quarter_turns, edge):
    cut = photo(page(), degrees=0, tilt=0).crop((0, 0, 735, 900))
    assert refusal(cut.rotate(90 * quarter_turns, expand=True)).startswith(
        f"the {edge} edge is cut off"
    )


def test_the_edge_is_named_as_the_phone_shows_the_photo():
    cut = photo(page(), degrees=0, tilt=0).crop((0, 0, 735, 900)).rotate(90, expand=True)
    exif = Image.Exif()
    exif[0x0112] = 6
    assert refusal(saved(cut, exif=exif)).startswith("the right edge")


def test_a_column_that_is_only_clipped_is_read_but_doubted():
    found = the_one(photo(page(), degrees=0, tilt=0).crop((0, 0, 796, 900)))
    assert found.remark.startswith("The right edge is cut off")
    assert set(range(8, 81, 9)) <= set(found.doubtful)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (lambda: photo(page(), blur=11), "too blurred"),
        (lambda: photo(page(), blur=25), "too blurred"),
        (lambda: Image.new("RGB", (640, 480), "white"), "no grid found"),
        (lambda: Image.new("RGB", (1, 1)), "no grid found"),
        (lambda: Image.new("RGB", (9000, 3)), "no grid found"),
        (lambda: Image.effect_noise((640, 480), 60), "no grid found"),
        (lambda: page(CLASSIC.blank), "too few printed numbers"),
        (lambda: page(PUZZLE[:36], side=6), "not a plain"),
        (lambda: page((PUZZLE * 4)[:256], side=16), "not a plain"),
    ],
)
def test_a_picture_with_no_puzzle_says_why(picture, cause):
    assert cause in refusal(picture())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "PDF"])
@pytest.mark.parametrize("share", [0.002, 0.5])
def test_part_of_a_file_is_refused(kind, share):
    data = saved(photo(page()), kind)
    assert "damaged" in refusal(data[: max(16, int(len(data) * share))])


def test_a_huge_picture_is_refused_from_its_heading_alone():
    data = saved(Image.new("1", (12_000, 9_000)), "PNG")
    assert refusal(data[:200]) == "this picture has 108 megapixels, and the limit is 100"


def test_too_many_pages_are_refused(monkeypatch):
    monkeypatch.setattr(pages, "MOST_PAGES", 1)
    assert "2 pages" in refusal(saved(page(), "PDF", save_all=True, append_images=[page()]))


def test_every_page_is_read_in_order_and_a_spoiled_one_is_told_of():
    others = [Image.new("RGB", (600, 800), "white"), page().crop((0, 0, 520, 656)), page()]
    data = saved(
        side_by_side(page(OTHER_PUZZLE), page()), "PDF", save_all=True, append_images=others
    )
    reached = []
    first, second, fault, last = read_picture(data, lambda *place: reached.append(place))
    assert [(each.starters, each.line) for each in (first, second, last)] == [
        (OTHER_PUZZLE, 1),
        (PUZZLE, 1),
        (PUZZLE, 4),
    ]
    assert fault.message.startswith("page 3: the right edge is cut off")
    assert reached == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_pages_are_read_only_as_they_are_asked_for_and_a_stop_loses_none():
    data, reached = saved(page(), "PDF", save_all=True, append_images=[page()] * 3), []

    def stop_once(number, _):
        reached.append(number)
        if reached == [1, 2, 3]:
            raise InterruptedError

    puzzles = Collection(read_picture(data, stop_once))
    assert reached == [1, 2]
    with pytest.raises(InterruptedError):
        puzzles.read_on(1)
    puzzles.read_on(9)
    assert ([each.line for each in puzzles], puzzles.whole) == ([1, 2, 3, 4], True)


@pytest.mark.parametrize("hidden", [20, 28, 36])
def test_a_solution_that_is_cut_off_is_not_a_second_puzzle(hidden):
    sheet = side_by_side(page(), page(SOLUTION))
    check_sure(sheet.crop((0, 0, sheet.width - BORDER - hidden, sheet.height)))


def cages(pen):
    for cell in range(0, 54, 2):
        x, y = centre(cell + 9 * (cell // 9 % 2) + 9 * (cell // 18))
        for along in range(-27, 27, 7):
            for side in (-27, 27):
                pen.line((x + along, y + side, x + along + 3, y + side), "black")
                pen.line((x + side, y + along, x + side, y + along + 3), "black")


def diagonals(pen):
    near, far = BORDER, BORDER + 9 * PITCH
    pen.line((near, near, far, far), "#999999", 2)
    pen.line((near, far, far, near), "#999999", 2)


def thermometers(pen):
    for cells in ((10, 11, 12, 21, 30), (60, 51, 42, 43, 44), (73, 64, 55)):
        for ends in pairwise(map(centre, cells)):
            pen.line(ends, "#bbbbbb", 12)
        pen.circle(centre(cells[0]), 24, "#bbbbbb")


def shaded(*cells):
    def draw(pen):
        for x, y in map(centre, cells):
            pen.rectangle((x - 32, y - 32, x + 32, y + 32), "#cccccc")

    return draw


WINDOWS = [cell for cell in range(81) if cell // 9 % 4 and cell % 9 % 4]
EXTRAS = [
    (cages, "cages"),
    (diagonals, "marked diagonals"),
    (shaded(*range(0, 81, 10), *range(8, 73, 8)), "marked diagonals"),
    (thermometers, "lines through its cells"),
    (shaded(*WINDOWS), "shaded regions"),
]


def with_extras(starters, draw):
    layer = Image.new("RGB", page().size, "white")
    draw(ImageDraw.Draw(layer))
    return ImageChops.multiply(page(starters), layer)


@pytest.mark.parametrize(("draw", "seen"), EXTRAS)
def test_a_variant_is_refused_for_what_is_seen(draw, seen):
    fewer = (*CLASSIC.blank[:18], *PUZZLE[18:])
    assert f"has {seen}, so it is a variant" in refusal(photo(with_extras(fewer, draw)))
    assert f"seems to have {seen}" in the_one(with_extras(PUZZLE, draw)).remark


def test_a_killer_with_no_starters_is_known_by_its_sums():
    sheet = page(CLASSIC.blank, notes=dict.fromkeys(range(0, 81, 3), (1,)))
    assert "has cages" in refusal(sheet)


@pytest.mark.parametrize("side", [9, 13])
def test_a_crossword_is_no_killer(side):
    cells = range(side * side)
    sheet = page(
        (0,) * len(cells), notes=dict.fromkeys(cells[::2], (1,)), side=side, box=(side, side)
    )
    for x, y in (centre(cell, side) for cell in cells if cell // side % 2 and cell % side % 2):
        ImageDraw.Draw(sheet).rectangle((x - 32, y - 32, x + 32, y + 32), "black")
    assert "variant" not in refusal(photo(sheet))


def test_irregular_boxes_are_seen():
    boxes = [CLASSIC.box_of(cell) for cell in range(81)]
    for top in (0, 27, 54):
        boxes[top + 2], boxes[top + 21] = boxes[top + 21], boxes[top + 2]
    sheet = page(box=(9, 9))
    for cell in range(81):
        x, y = centre(cell)
        if cell % 9 < 8 and boxes[cell] != boxes[cell + 1]:
            ImageDraw.Draw(sheet).line((x + 32, y - 32, x + 32, y + 32), "black", 5)
        if cell < 72 and boxes[cell] != boxes[cell + 9]:
            ImageDraw.Draw(sheet).line((x - 32, y + 32, x + 32, y + 32), "black", 5)
    assert "has irregular boxes" in refusal(photo(sheet))


def test_shaded_boxes_and_a_lit_cross_are_no_variant():
    for cells in (
        [cell for cell in range(81) if CLASSIC.box_of(cell) % 2],
        [40, *CLASSIC.peers[40]],
    ):
        check_sure(photo(with_extras(PUZZLE, shaded(*cells))))


@pytest.mark.parametrize("missing", [cell for cell in range(81) if PUZZLE[cell]][::5])
def test_what_is_plainly_printed_is_read_as_printed(missing):
    for printed in (with_digit(PUZZLE, missing, digit) for digit in (0, PUZZLE[missing] % 9 + 1)):
        assert (
            the_one(saved(page(printed, NEWSPRINT._replace(size=0.5)), "PNG")).starters == printed
        )


@pytest.mark.parametrize("seed", range(3))
def test_a_pair_of_large_pencil_marks_is_no_entry(seed):
    entries = some_answers(8)
    notes = {cell: (cell % 4 + 1, cell % 5 + 5) for cell in EMPTY[::2] if not entries[cell]}
    found = the_one(photo(written_on(page(), entries, "#303030", notes, seed, note_height=27)))
    assert (found.starters, found.entries) == (PUZZLE, entries)


@pytest.mark.parametrize("lit", [2, 5, 9])
def test_a_number_that_an_app_lights_up_keeps_its_authors(lit):
    entries, look = some_answers(22), APP._replace(entries="#20a040")
    sheet, blue = page(PUZZLE, look, entries), page(SOLUTION, look._replace(ink="#1010ff"))
    for cell in range(81):
        if lit in (PUZZLE[cell], entries[cell]):
            x, y = map(int, centre(cell))
            sheet.paste(blue.crop((x - 26, y - 26, x + 26, y + 26)), (x - 26, y - 26))
    found = the_one(saved(sheet, "PNG"))
    assert (found.starters, found.entries) == (PUZZLE, entries)


def test_yesterdays_solution_and_half_of_a_neighbour_are_passed_over():
    sheet = side_by_side(page(SOLUTION), page(), page(OTHER_PUZZLE))
    check_sure(sheet.crop((0, 0, sheet.width - 300, sheet.height)))


def test_a_solution_does_not_stand_in_for_a_puzzle_that_is_cut_off():
    sheet = side_by_side(page(SOLUTION), page())
    assert "right edge" in refusal(sheet.crop((0, 0, sheet.width - 120, sheet.height)))
    assert "looks like a solution" in the_one(page(SOLUTION)).remark


@pytest.mark.parametrize("colour", ["#203a98", "#585858"])
@pytest.mark.parametrize("count", [3, 25])
def test_handwriting_becomes_entries_and_pencil_marks_nothing(colour, count):
    entries = some_answers(count)
    notes = {cell: (2, 7) for cell in EMPTY[::3] if not entries[cell]}
    found = the_one(photo(written_on(page(), entries, colour, notes)))
    assert (found.starters, found.entries) == (PUZZLE, entries)
    assert found.remark == f"{count} written-in numbers are kept as yours."


@pytest.mark.parametrize("look", [APP, DARK_APP, SHADED_APP])
@pytest.mark.parametrize("count", [1, 12, 40])
def test_a_screenshots_own_numbers_become_entries(look, count):
    entries = some_answers(count)
    marks = [(5,), (1, 2, 3, 4, 5, 6, 7, 8, 9), (4, 6)]
    notes = {cell: marks[cell % 3] for cell in EMPTY[::2] if not entries[cell]}
    found = the_one(saved(page(PUZZLE, look, entries, notes), "PNG"))
    assert (found.starters, found.entries, found.doubtful) == (PUZZLE, entries, ())
    assert "kept as yours" in found.remark


def test_entries_that_look_just_like_starters_are_asked_about():
    found = the_one(page(PUZZLE, NEWSPRINT._replace(entries=NEWSPRINT.ink), some_answers(25)))
    assert "some may be a player’s" in found.remark
    assert len(found.in_question) > 45


def test_what_a_thumb_hides_is_doubted():
    sheet, (x, y) = page(), centre(40)
    ImageDraw.Draw(sheet).ellipse((x - 60, y - 60, x + 60, y + 60), "#d8a888")
    assert 40 in the_one(photo(sheet)).doubtful


def test_the_picture_for_checking_is_upright_and_reads_the_same():
    check_sure(the_one(photo(page(), degrees=100)).picture)
    upright, turned = (
        np.asarray(Image.open(BytesIO(the_one(page().rotate(turn)).picture)), float).ravel()
        for turn in (0, 90)
    )
    assert np.corrcoef(upright, turned)[0, 1] > 0.95


def chances_of(grid, costs):
    chances = np.full((81, 10), -20.0)
    chances[range(81), grid] = 0
    for (cell, digit), cost in costs.items():
        chances[cell, digit] = -cost
    return chances


def test_the_rules_mend_a_misread_number_and_it_is_then_doubtful():
    cell = next(cell for cell in range(81) if PUZZLE[cell])
    clashing = next(PUZZLE[peer] for peer in CLASSIC.peers[cell] if PUZZLE[peer])
    misread = with_digit(PUZZLE, cell, clashing)
    assert mended(chances_of(misread, costs={(cell, PUZZLE[cell]): 5})) == (PUZZLE, {cell}, True)
    assert not mended(chances_of(misread, costs={(cell, PUZZLE[cell]): 8})).sound


def test_one_solution_does_not_settle_a_cell_that_would_have_one_either_way():
    cell = EMPTY[0]
    impossible = next(
        d for d in range(1, 10) if not has_unique_solution(with_digit(PUZZLE, cell, d))
    )
    assert mended(chances_of(PUZZLE, costs={(cell, SOLUTION[cell]): 3})).doubtful == {cell}
    assert mended(chances_of(PUZZLE, costs={(cell, impossible): 3})).doubtful == set()


def test_the_model_is_small_and_holds_only_numbers():
    assert WEIGHTS.stat().st_size < 1_000_000
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        assert {stored[name].dtype.name for name in stored.files} == {"float16"}
