import pytest

from sudoku_table._text import in_english, later, listed, plural, set_translation, tr


@pytest.fixture
def translate_as():
    yield lambda translation: set_translation(lambda *_: translation)
    set_translation(None)


def test_english_has_its_own_plurals_articles_and_number_words():
    assert [plural("{n} cell", "{n} cells", n) for n in range(3)] == [
        "0 cells",
        "1 cell",
        "2 cells",
    ]
    assert plural("{n:words} found, and {digit:a}", "", 2, digit=8) == "two found, and an 8"


def test_a_translation_gets_bare_figures(translate_as):
    translate_as("{n:words} mal die {digit}")
    assert plural("{n:words} found, and {digit:a}", "", 2, digit=8) == "2 mal die 8"


def test_a_name_is_never_read_as_a_field(translate_as):
    translate_as("{name} gewinnt")
    assert tr("{name} wins", name="{name} {0} %n {") == "{name} {0} %n { gewinnt"


@pytest.mark.parametrize(
    "broken", ["{nom}", "{name", "name}", "{}", "{name:d}", "{name.x}", "{name} {n}", "gagne", ""]
)
def test_a_broken_translation_falls_back_to_english(translate_as, broken):
    translate_as(broken)
    assert tr("{name} wins", name="Ann") == "Ann wins"


def test_a_plural_form_may_leave_its_count_out(translate_as):
    translate_as("une case")
    assert plural("{n} cell", "{n} cells", 1) == "une case"


@pytest.fixture
def in_german():
    texts = {
        ("tree", ""): "Baum|akk=den Baum",
        ("{digit}", ""): "{digit}|akk=die {digit}",
        ("{most} and {last}", ""): "{most} und {last}",
        ("Take {it}.", ""): "{it:Akk} nehmen, {it:akk}, {it:gen}, {it}.",
        ("Done", ""): "Fertig",
        ("Done", "a lesson"): "Gelernt",
        ("{n:,} puzzles", ""): "{n:,} Rätsel",
        (",", "between thousands"): ".",
    }
    set_translation(lambda text, comment, _: texts.get((text, comment), ""))
    yield
    set_translation(None)


@pytest.mark.usefixtures("in_german")
def test_a_name_a_number_and_a_list_take_the_form_that_is_asked_for():
    assert tr("Take {it}.", it=tr("tree")) == "Den Baum nehmen, den Baum, Baum, Baum."
    assert tr("Take {it}.", it=5) == "Die 5 nehmen, die 5, 5, 5."
    assert tr("Take {it}.", it=listed([tr("tree"), 5])).startswith("Den Baum und die 5 nehmen")
    assert tr("Take {it}.", it="a|akk=b").endswith("a|akk=b, a|akk=b.")


def test_spanish_changes_its_joining_word_before_the_same_sound(qapp, speak):
    speak("es")
    assert [listed([7, last], "or") for last in (8, 9)] == ["7 u 8", "7 o 9"]
    assert [listed(["Ana", last]) for last in ("Inés", "Eva")] == ["Ana e Inés", "Ana y Eva"]


@pytest.mark.usefixtures("in_german")
def test_a_context_has_its_own_translation():
    assert [tr("Done"), tr("Done", "a lesson"), tr(later("Done", "a lesson"))] == [
        "Fertig",
        "Gelernt",
        "Gelernt",
    ]
    assert plural("{n:,} puzzles", "", 1200) == "1.200 Rätsel"
    with in_english():
        assert tr("Done") == "Done"
