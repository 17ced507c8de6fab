"""Turning a solving step into a hint, and choosing what each of its pages draws."""

from msgspec.structs import replace

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hints import Drawing, Hint, HintGiven
from sudoku_table._sudoku.explaining.explain import explain
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Candidate, Position, Step


def hint_for(
    step: Step, position: Position, faces: Faces, already_out: tuple[Candidate, ...] = ()
) -> HintGiven:
    words = explain(step, position, faces.in_reasoning)
    plain = step.places and len(step.evidence) == 1
    named = {cell for page in words.pages for cell in page.focus}
    named |= {cell for page in words.pages for cell, _ in page.denied}
    cells = [] if plain else sorted({*named, *(c for c, _ in (*step.evidence, *step.removes))})
    drawing = Drawing(
        region=words.region,
        witnesses=tuple(sorted({cell for page in words.pages for cell in page.witnesses})),
        notes=position.candidates(cells, ALL_DIGITS),
        evidence=() if plain else step.evidence,
        answer=step.places.digit if step.places else 0,
        removes=step.removes,
        links=step.links,
        target=(step.places or step.removes[0]).cell,
    )
    hint = Hint(words.where, words.why, words.done, drawing, step.places, already_out)
    return HintGiven(hint, step.technique.key, words.pages)


def drawn_for(given: HintGiven, page: int) -> Drawing:
    """The drawing for one page of a hint.

    Page 0 shows where to look. Each later page adds what it mentions, and the last shows the step.
    """
    whole, pages = given.hint.drawing, given.pages[:page]
    if not page:
        return Drawing(whole.region)
    if not (pages and pages[-1].spoken):
        return whole
    now, last = pages[-1], page == len(given.pages)
    letters = {cell: letter for each in pages for cell, letter in each.letters}
    removes = whole.removes if last else ()
    cells = {*letters, *(cell for cell, _ in (*removes, *now.denied))}
    latest = next((each.focus[0] for each in pages[::-1] if each.focus), None)
    return Drawing(
        region=now.region,
        witnesses=now.witnesses,
        notes=tuple(each for each in whole.notes if each.cell in cells),
        evidence=tuple(each for each in (*whole.evidence, *whole.removes) if each.cell in cells),
        removes=removes,
        links=whole.links[now.links - 1 : now.links] if now.links else (),
        target=whole.target if last else latest,
        answer=whole.answer if last else 0,
        letters=tuple(letters.items()),
        focus=now.focus,
        supposed=now.supposed,
        denied=now.denied,
    )


def overview_of(given: HintGiven) -> Drawing:
    """A drawing of the hint's whole pattern at once, with its conclusion."""
    last = drawn_for(given, len(given.pages))
    return replace(last, focus=tuple(dict(last.letters)))
