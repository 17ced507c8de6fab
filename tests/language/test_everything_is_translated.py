"""Under the made-up language, no English may be left but names."""

from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import astuple

from sudoku_table import SudokuTableError
from sudoku_table._formats.reading import read_text
from sudoku_table._modes import MODES, typing_in
from sudoku_table._review.lessons import lessons
from sudoku_table._review.moments import Review
from sudoku_table._rules import actions
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hint_making import hint_for
from sudoku_table._rules.options import Choice, Number
from sudoku_table._rules.preparing import default_choices
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._rules.solo_actions import AskHint, Check
from sudoku_table._rules.view import Offer, Solving, Viewer
from sudoku_table._storage.game_file import read_game
from sudoku_table._sudoku.assessment import assess
from sudoku_table._sudoku.explaining.lessons import IN_BRIEF
from sudoku_table._sudoku.grid import CLASSIC, from_text
from sudoku_table._sudoku.practice import banked, position_for
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS
from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import tr
from tests.formats.layouts import PUZZLE
from tests.formats.test_bad_input import REFUSALS
from tests.formats.test_saved_games import SAVES
from tests.support.games import NAMES, Game, make_setup
from tests.support.pseudo import english_in, pseudo_text
from tests.support.random_play import OPTIONS, random_action, random_play

pytestmark = pytest.mark.usefixtures("pseudo")

TABLES = [
    ("solo", 1, {}),
    ("vorderman", 2, {"match": True}),
    ("vorderman", ("Ann", "computer:2"), {}),
    ("green", 3, {"most_wins": True}),
    ("green", ("Ann", "computer:2", "computer:2"), {}),
    ("kling", 2, {}),
    ("hidden", 3, {"faces": "colours", "series": 1}),
    ("hidden", ("Ann", "computer:2"), {}),
]


def texts_in(value):
    """Every string, however deep. Members of an enum are keys, which nobody reads."""
    if type(value) is str:
        yield value
    elif isinstance(value, Offer):
        yield from (value.label, value.ask_first)
    elif isinstance(value, Solving):
        yield value.name
    elif isinstance(value, Struct | tuple | list):
        for part in astuple(value) if isinstance(value, Struct) else value:
            yield from texts_in(part)


def check_translated(value, names=NAMES):
    texts = set(texts_in(value))
    assert any(texts)
    assert [text for text in texts if english_in(text, names)] == []


def test_the_made_up_language_is_a_third_longer_and_keeps_its_fields():
    english = "It is still your turn, and the sand is running."
    assert len(pseudo_text(english)) >= len(english) * 4 / 3
    assert english_in(pseudo_text("It is {name}’s turn.")) == ["name"]


@pytest.mark.parametrize(("mode", "players", "options"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_random_play_and_its_review(mode, players, options, seed):
    game, rng = (
        Game(make_setup(mode, players, seed=seed, **OPTIONS.get(mode, {}) | options)),
        Random(seed),
    )
    referee, said = game.referee, [game.view]
    for _ in random_play(game, rng, moves=80):
        seat = rng.choice(game.setup.seats)
        refusal = referee.objection(seat, random_action(rng, game.solution))
        said += [referee.view(seat), referee.take_events(), refusal]
    if not game.outcome:
        game.do(actions.Stop())
    review = Review(referee)
    for moment in [moment for moment in review.moments if moment.is_a_mistake][:4]:
        said.append(lessons(review, moment))
    check_translated([said, game.view, [moment.words for moment in review.moments]])


@pytest.mark.parametrize("technique", Technique)
def test_the_hint_of_each_technique(technique):
    board = position_for(banked(technique)[0], technique)
    given = hint_for(HINT_FINDERS[technique](board), board, Faces.NUMBERS)
    hint, pages = given.hint, [page.words for page in given.pages]
    check_translated(
        [hint.where, hint.why, hint.done, tr(hint.verb), tr(IN_BRIEF[technique]), *pages]
    )


def test_checks_and_hints_when_solving_alone():
    game, views = Game(make_setup("solo")), []
    for move in (game.right, game.wrong):
        move()
        for action in (Check(), AskHint(), AskHint(), AskHint()):
            game.do(action)
            if work := game.referee.slow_work():
                views.append(game.view)
                game.do(work())
            views.append(game.view)
    check_translated(views)


@pytest.mark.parametrize("cells", ["." * 81, "1" + "." * 80, PUZZLE, "77" + PUZZLE[2:]])
def test_the_verdict_on_a_typed_puzzle(cells):
    setup = Setup("typing", default_choices(typing_in.INFO), Deal(from_text(cells), CLASSIC.blank))
    state = typing_in.start(setup)
    state, _ = typing_in.apply(state, actions.Entry(0, 0, typing_in.think(state)))
    check_translated(typing_in.view(state, Viewer()))


@pytest.mark.parametrize("info", [mode.INFO for mode in (*MODES.values(), typing_in)])
def test_what_a_game_says_of_itself(info):
    marked = [info.title, info.credit, info.blurb, *info.in_brief, *info.seat_names]
    marked += [
        info.deal_rules.handout_title,
        info.timing.label if info.timing else "",
    ]
    ready = [info.seats_in_words, [each.shown_name for each in default_choices(info).players]]
    marked += [words for way in info.ways for words in (way.title, way.blurb)]
    for option in info.options:
        marked += [option.label, option.help]
        marked += option.labels.values() if isinstance(option, Choice) else ()
        ready += map(option.in_words, (0, 2)) if isinstance(option, Number) else ()
    check_translated([ready, list(map(tr, marked))])


@pytest.mark.parametrize(
    "choices",
    [
        {"players": 3},
        {"players": ("Ann", "Ann")},
        {"seconds": -1},
        {"rounds": -1},
        {"disks": "1,2,3"},
        {"match": 2},
        {"card": 0},
        {"handicap": 7},
        {"handicap": 0, "level": "easy"},
        {"puzzle": CLASSIC.blank},
    ],
)
def test_a_refused_set_up(choices):
    with pytest.raises(SudokuTableError) as refusal:
        make_setup("vorderman", **choices)
    check_translated(str(refusal.value), (*NAMES, "any", "fresh"))


@pytest.mark.parametrize("text", [text for text, _ in REFUSALS], ids=range(len(REFUSALS)))
def test_a_text_that_cannot_be_read(text):
    with pytest.raises(SudokuTableError) as refusal:
        read_text(text)
    names = ("Jigsaw", "Killer", "f-puzzles", "ipuz", "GNOME", "KSudoku", "Sudoku X", "Sudoku")
    check_translated(str(refusal.value), ("REF", "unclosed token", *names))


def test_remarks_and_verdicts_on_puzzles():
    remarks = [found.remark for text in SAVES.values() for found in read_text(text)]
    remarks += [found.remark for found in read_text(f"Killer\n{PUZZLE}")]
    problems = [assess(grid).problem for grid in (CLASSIC.blank, (7,) * 81)]
    check_translated([remarks, problems], ["Killer"])


@pytest.mark.parametrize("text", ["{", "{]}", "[]", '{"format":"sudoku-table-game","version":9}'])
def test_a_game_file_that_cannot_be_opened(text):
    with pytest.raises(SudokuTableError) as refusal:
        read_game(text)
    check_translated(str(refusal.value))
