import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_table._ui.speech.sentences import SentenceQueue, Utterance
from tests.support.engines import SAPI, Darwin, Speechd, WinRT

ENGINES = [WinRT, SAPI, Darwin, Speechd]


def run_on(engine, ticks=12):
    for _ in range(ticks):
        engine.tick()


@pytest.mark.parametrize("kind", ENGINES)
@given(gaps=st.lists(st.integers(0, 5), min_size=1, max_size=4))
def test_the_last_news_is_heard_whole_whenever_it_interrupts(qapp, kind, gaps):
    queue = SentenceQueue(engine := kind())
    for gap in gaps:
        queue.add(Utterance("Old. Older.", 1, True, False))
        run_on(engine, gap)
    before = len(engine.heard)
    queue.add(Utterance("One. Two. Three.", 1, True, False))
    run_on(engine)
    assert engine.heard[before:] == ["One.", "Two.", "Three."]


def test_beside_a_screen_reader_speech_dispatcher_is_never_stopped(qapp):
    queue = SentenceQueue(engine := Speechd())
    queue.add(Utterance("One. Two.", 1, False, True))
    engine.tick()
    queue.add(Utterance("Three. Four.", 1, True, True))
    run_on(engine)
    assert (engine.heard, engine.cut_off) == (["One.", "Three.", "Four."], [])


def test_a_sentence_that_never_begins_does_not_hold_up_the_rest(qapp):
    queue = SentenceQueue(engine := WinRT())
    queue.add(Utterance("One. Two.", 1, False, False))
    engine.stop()
    assert queue.time_limit.isActive()
    queue.time_limit.timeout.emit()
    run_on(engine)
    assert engine.heard == ["Two."]


def test_a_long_sentence_is_left_to_finish(qapp):
    queue = SentenceQueue(engine := WinRT())
    queue.add(Utterance("One. Two.", 1, False, False))
    engine.tick()
    queue.time_limit.timeout.emit()
    run_on(engine)
    assert engine.heard == ["One.", "Two."]


@pytest.mark.parametrize("kind", ENGINES)
@pytest.mark.parametrize("speed", [0.7, 1, 1.4])
def test_a_speed_is_the_same_on_every_engine(qapp, kind, speed):
    SentenceQueue(engine := kind()).add(Utterance("One.", speed, False, False))
    assert engine.speed() == pytest.approx(speed, rel=0.05)
