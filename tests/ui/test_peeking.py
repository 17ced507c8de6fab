"""A press that began in one player's turn never opens another's secret."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent

from sudoku_table._rules.actions import Begin, EndTurn
from tests.support.games import ANN, BOB, make_setup
from tests.support.table import Key

DOWN, UP = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
# What the key does while Ann's finger is on it. Qt can miss that a repeat is one.
JITTERS = {
    "repeat": [(UP, 30, True), (DOWN, 0, True)],
    "unmarked repeat": [(UP, 30, False), (DOWN, 0, False)],
    "repeat with no release": [(DOWN, 30, False)],
    "bounce": [(UP, 400, False), (DOWN, 40, False)],
    "tremor": [(UP, 90, False), (DOWN, 250, False)],
}
GESTURES = st.lists(st.sampled_from([*JITTERS, "wait", "second goes by"]), max_size=6)


def do(we, gesture):
    if gesture == "wait":
        we.wait(2)
    elif gesture == "second goes by" and we.model.peek.wait.isActive():
        we.look_away()
    for kind, after, repeat in JITTERS.get(gesture, ()):
        we.send_key(kind, "c", after, repeat)


@pytest.mark.parametrize("toggles", [False, True])
@pytest.mark.parametrize("mode", ["hidden", "vorderman"])
def test_however_the_key_repeats_or_bounces(sit_down, mode, toggles):
    we = sit_down(reduced_motion=True, settings={"peek_toggles": toggles})
    we.hasty = True

    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
    @given(before=GESTURES, after=GESTURES, late=st.booleans())
    @example(["second goes by"], ["wait", "unmarked repeat", "wait", "bounce"], False)
    @example([], ["wait", "tremor"], True)
    def anns_press_never_shows_bobs_secret(before, after, late):
        we.navigator.play(make_setup(mode, **({"handicap": BOB} if mode == "vorderman" else {})))
        we.keys(Key.Key_Space)
        if not late:
            we.send_key(DOWN, "c")
            for gesture in before:
                do(we, gesture)
        we.click(we.button("Pass" if mode == "hidden" else "End turn"))
        if late:
            we.send_key(DOWN, "c")
        if mode == "vorderman":
            we.wait(2), we.session.act(Begin())
        for gesture in (*after, "second goes by"):
            do(we, gesture)
            assert (we.view.seat, we.model.peek.open, we.view.part.secret) == (BOB, False, None)
        # Bob's own press does.
        we.send_key(UP, "c"), we.wait(2), we.send_key(DOWN, "c"), we.look_away()
        assert we.view.part.secret
        we.send_key(UP, "c"), we.session.act(EndTurn())

    anns_press_never_shows_bobs_secret()


@pytest.mark.parametrize("jitter", JITTERS)
def test_a_key_that_jitters_in_its_own_turn_goes_on_peeking(sit_down, jitter):
    we = sit_down("hidden")
    we.keys(Key.Key_Space)
    we.hold("c"), we.look_away()
    do(we, jitter)
    assert we.view.part.secret.digits == we.setup.deal.sheets[ANN]


def test_keys_that_a_screen_reader_passes_on_without_their_times_are_separate_presses(sit_down):
    we, seen = sit_down("hidden", settings={"peek_toggles": True}), []
    we.keys(Key.Key_Space)
    for _ in range(3):
        we.wait(2)
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            we.send_key(kind, "c", after=0)
        seen.append(we.model.peek.open)
    assert seen == [True, False, True]
