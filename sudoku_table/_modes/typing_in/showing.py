"""A puzzle that is being typed in or checked, and the verdict on it."""

from sudoku_table._modes.typing_in.play import TypingState
from sudoku_table._rules.pieces import DeskView, PhotoView
from sudoku_table._rules.solo_actions import Restart
from sudoku_table._rules.view import (
    Draft,
    Kind,
    Offer,
    PictureDraft,
    Role,
    Square,
    TrayView,
    View,
    Viewer,
    blank_squares,
)
from sudoku_table._sudoku.diagnosis import Diagnosis
from sudoku_table._sudoku.grid import Grid, first_clash, geometry_of, is_part_of
from sudoku_table._text import plural, sentences, tr


def view(state: TypingState, viewer: Viewer) -> View:
    draft, found = state.transcript, state.diagnosis
    verdict = _verdict(state)
    count = len(draft.starters) - draft.starters.count(0)
    title = (
        plural("Preview · {n} number", "Preview · {n} numbers", count)
        if _was_imported(state)
        else plural("You have typed {n} number", "You have typed {n} numbers", count)
    )
    return View(
        squares=blank_squares(draft.geometry)
        if viewer.paused
        else tuple(_square(state, cell) for cell in draft.geometry.cells),
        covered=viewer.paused,
        seat=0,
        live=not viewer.paused,
        turn=0,
        prompt=_preview_warning(state) or sentences(draft.remark, verdict),
        offers=(
            Offer(
                Restart(),
                tr("Rub out all"),
                ask_first=tr("Rub out every number?"),
                yes=tr("Rub out all"),
                role=Role.MENU,
            ),
        ),
        pieces=(DeskView(title), PhotoView(draft.picture)) if draft.picture else (DeskView(title),),
        tray=TrayView(starters=True),
        part=(PictureDraft if draft.picture else Draft)(
            draft,
            playable=state.current and found.verdict in ("one", "many"),
            unique=found.verdict == "one",
            verdict=verdict,
            slide=found.slide if state.current else None,
            may_undo=bool(state.earlier),
        ),
    )


def _square(state: TypingState, cell: int) -> Square:
    draft, found = state.transcript, state.diagnosis
    # Suspects are not marked while a picture has doubtful cells, or if a slide explains them.
    suspect = cell in _suspects(state) and not draft.doubtful and not found.slide
    wrong = suspect and found.verdict in ("clash", "none") and bool(draft.starters[cell])
    doubtful = cell in draft.doubtful or (suspect and not wrong)
    if draft.entries[cell]:
        return Square(Kind.PLAYED, draft.entries[cell], 0, doubtful=doubtful)
    if draft.starters[cell]:
        return Square(Kind.STARTER, draft.starters[cell], wrong=wrong, doubtful=doubtful)
    return Square(notes=frozenset(draft.notes[cell] if draft.notes else ()), doubtful=doubtful)


def _suspects(state: TypingState) -> tuple[int, ...]:
    """The cells that may be mistyped.

    With one solution, the only sign is a slightly irregular pattern, which is ignored in an import.
    """
    found = state.diagnosis
    return () if found.verdict == "one" and _was_imported(state) else found.suspects


def _was_imported(state: TypingState) -> bool:
    return state.came_sound or bool(state.transcript.picture)


def _preview_warning(state: TypingState) -> str:
    """A warning for someone who seems to be solving in the preview, which looks like the game."""
    draft = state.transcript
    first = state.earlier[0] if state.earlier else draft
    added = first.starters != draft.starters and is_part_of(first.starters, draft.starters)
    if state.came_sound and added and not first.doubtful:
        return tr(
            "That adds a starter to the puzzle itself. To solve it, press Undo and then Play."
        )
    return ""


def _verdict(state: TypingState) -> str:
    found, grid, suspects = state.diagnosis, state.transcript.starters, _suspects(state)
    if not any(grid):
        return tr("Type the puzzle row by row. Press Empty cell to skip one.")
    if found.slide and not state.transcript.picture:
        cell = geometry_of(grid).cell_name(found.slide.first)
        return tr(
            "The numbers from {cell} on seem to be one cell out.",
            cell=cell,
        )
    if found.verdict == "one":
        return sentences(
            _level(found), _where_to_look(grid, suspects) or tr("Check it over, then press Play.")
        )
    if found.verdict == "many" and suspects:
        return sentences(tr("It has several solutions."), _where_to_look(grid, suspects))
    return _trouble(found, grid)


def _level(found: Diagnosis) -> str:
    if found.level:
        return tr("It has one solution, and its level is {level}.", level=found.level.label)
    return tr("It has one solution, and its level is beyond Expert.")


def _where_to_look(grid: Grid, suspects: tuple[int, ...]) -> str:
    if not suspects:
        return ""
    first, cell = suspects[0], geometry_of(grid).cell_name(suspects[0])
    if grid[first]:
        return tr(
            "Check the cells marked ?, and first the {digit} in {cell}.",
            digit=grid[first],
            cell=cell,
        )
    return tr("Check the cells marked ?. Is a number missing from {cell}?", cell=cell)


def _trouble(found: Diagnosis, grid: Grid) -> str:
    match found.verdict:
        case "too_few":
            return tr("Too few numbers so far. Keep going.")
        case "many":
            return tr("It has several solutions so far. Is a number still missing?")
        case "clash" if clash := first_clash(grid):
            return tr("No solution: the crossed numbers clash, with {clash}.", clash=clash)
        case "clash":
            return tr("No solution: the crossed numbers clash.")
        case "none" if found.suspects:
            cell = geometry_of(grid).cell_name(found.suspects[0])
            return tr(
                "No solution. Check the crossed numbers, and first the one in {cell}.", cell=cell
            )
        case "none":
            return tr("No solution, and more than one number looks mistyped. Check each row.")
    return tr("That puzzle could not be checked in a reasonable time.")
