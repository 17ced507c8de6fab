"""What everyone sees of the colour clock game, and what the table says."""

from sudoku_table._modes.contest import retraction
from sudoku_table._modes.kling.state import ColourClockState
from sudoku_table._modes.results import headline, why_cut_short
from sudoku_table._modes.turns import opening_prompt, turns_had, up_status
from sudoku_table._rules.clocks import minutes_and_seconds
from sudoku_table._rules.faces import Faces
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.pieces import GameClockView
from sudoku_table._rules.view import (
    Contest,
    Kind,
    SeatView,
    Square,
    Standing,
    View,
    Viewer,
    blank_squares,
)
from sudoku_table._text import later, plural, sentences, tr

_PUT = later("{name} put {face} in {cell}.")
_LOST_A_LIFE = later("{name} loses a life: {face} is wrong in {cell}.")


def view(state: ColourClockState, viewer: Viewer) -> View:
    setup, result = state.setup, state.outcome
    covered = viewer.paused or not (state.begun or result)
    to_go = plural("{n} cell to go", "{n} cells to go", state.board.blanks)
    return View(
        squares=blank_squares(state.setup.geometry) if covered else _squares(state),
        covered=covered,
        seat=None if result else state.mover,
        part=Contest(
            seats=tuple(_seat(state, seat) for seat in setup.seats),
            last_turn=(state.latest.cell,) if state.latest and not (covered or result) else (),
            may_undo=state.may_undo,
            turns_had=turns_had(setup, state.moves),
            take_back=retraction(state, Faces.COLOURS),
        ),
        wants_a_move=state.begun and state.moves < 2,
        live=not (covered or result),
        turn=state.moves,
        prompt=_ending(state, result) if result else _prompt(state),
        pieces=(GameClockView(state.clocks, to_go, state.lives if _has_lives(state) else (0, 0)),),
        faces=Faces.PICTURED_COLOURS if setup.faces is Faces.PICTURES else setup.faces,
        outcome=result,
        headline=headline(setup, result),
    )


def _squares(state: ColourClockState) -> tuple[Square, ...]:
    if not state.board.blanks:
        return tuple(Square(Kind.STARTER, digit) for digit in state.board.digits)
    squares = list(state.board.squares())
    if (move := state.blunder) and 0 in state.lives:
        answer = state.setup.deal.solution[move.cell]
        squares[move.cell] = Square(Kind.PLAYED, move.digit, state.mover, answer=answer)
    return tuple(squares)


def _seat(state: ColourClockState, seat: int) -> SeatView:
    name, moves = state.setup.full_name(seat), state.board.owners.count(seat)
    if state.outcome:
        standing = Standing.WINNER if seat in state.outcome.winners else Standing.WAITING
        return SeatView(name, standing, plural("{n} right move", "{n} right moves", moves))
    lives = plural("{n} life", "{n} lives", state.lives[seat]) if _has_lives(state) else ""
    if seat == state.mover:
        status = up_status(state.setup, seat, tr("Your turn") if state.begun else tr("Ready?"))
        return SeatView(name, Standing.UP, " · ".join(filter(None, (status, lives))))
    return SeatView(name, Standing.WAITING, lives or tr("Waiting"))


def _has_lives(state: ColourClockState) -> bool:
    return state.setup.option("lives") != 1


def _prompt(state: ColourClockState) -> str:
    if not state.begun:
        return opening_prompt(state.setup)
    mover, other = state.setup.name(state.mover), state.setup.name(1 - state.mover)
    last = ""
    if move := state.blunder or state.latest:
        last = tr(
            _LOST_A_LIFE if state.blunder else _PUT,
            name=other,
            face=Faces.COLOURS.name_of(move.digit),
            cell=state.setup.geometry.cell_name(move.cell),
        )
    if state.setup.is_computer(state.mover):
        looking = tr("{name} is looking for a colour that it can be sure of.", name=mover)
        return sentences(last if state.blunder else "", looking)
    up = tr("{name}, your move.", name=mover)
    if state.blunder:
        return sentences(last, up)
    spare = state.lives[state.mover] > 1
    return sentences(
        up, last or (tr("A wrong colour costs a life.") if spare else tr("A wrong colour loses."))
    )


def _ending(state: ColourClockState, result: Outcome) -> str:
    setup = state.setup
    if (move := state.blunder) and result.reason is Ending.WRONG:
        played, needed = map(Faces.COLOURS.name_of, (move.digit, setup.deal.solution[move.cell]))
        return tr(
            "{name} put {played} in {cell}. It needed {needed}.",
            name=setup.name(state.mover),
            played=played,
            cell=state.setup.geometry.cell_name(move.cell),
            needed=needed,
        )
    if result.reason is Ending.TIME:
        return tr("{name}’s flag fell: the time ran out.", name=setup.name(state.mover))
    if why := why_cut_short(setup, result):
        return why
    if result.winners:
        left = minutes_and_seconds(state.clocks[result.winners[0]].remaining)
        return tr("The board is solved. By the house rule, more time left wins: {left}.", left=left)
    return tr("You solved the whole board between you.")
