"""The wording of results, which is the same in every game."""

from sudoku_table._modes.common_options import HEAD_START
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.wording import points
from sudoku_table._text import listed, plural, tr


def headline(setup: Setup, result: Outcome | None, on_points: bool = False) -> str:
    """The line that says who won, with the score if `on_points`. Empty while the game goes on."""
    if result is None:
        return ""
    names = [setup.name(seat) for seat in result.winners]
    if on_points and result.reason is not Ending.RESIGNED:
        return _with_points(names, result)
    if not names:
        return tr("A draw")
    if len(names) == 1:
        return tr("{name} wins", name=names[0])
    return tr("{names} win", names=listed(names))


def why_cut_short(setup: Setup, result: Outcome) -> str:
    """A sentence on why the game ended early; empty if it did not."""
    if result.reason is Ending.RESIGNED:
        return tr("{name} resigned.", name=setup.name(result.resigned[-1]))
    return tr("You agreed to stop.") if result.reason is Ending.AGREED else ""


def head_starts(setup: Setup) -> list[str]:
    starts = ((setup.name(seat), setup.allowance(HEAD_START.key, seat)) for seat in setup.seats)
    return [
        plural("{name} began with {n} point.", "{name} began with {n} points.", n, name=name)
        for name, n in starts
        if n
    ]


def _with_points(names: list[str], result: Outcome) -> str:
    if not names:
        return tr("A draw, {score} all", score=points(result.scores[0]))
    winner = result.winners[0]
    score = points(result.scores[winner])
    if len(names) > 1:
        return tr("{names} win with {score}", names=listed(names), score=score)
    if len(result.scores) > 2:
        return tr("{name} wins with {score}", name=names[0], score=score)
    other = points(result.scores[1 - winner])
    return tr("{name} wins, {best} to {other}", name=names[0], best=score, other=other)
