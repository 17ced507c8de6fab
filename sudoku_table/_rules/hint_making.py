"""Making a hint out of a step."""

from sudoku_table._rules.hints import Drawing, Hint, HintGiven
from sudoku_table._sudoku.explaining.explain import explain
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Candidate, Position, Step


def hint_for(step: Step, position: Position, already_out: tuple[Candidate, ...] = ()) -> HintGiven:
    words = explain(step, position)
    plain = step.places and len(step.evidence) == 1
    cells = [] if plain else sorted({cell for cell, _ in (*step.evidence, *step.removes)})
    drawing = Drawing(
        region=words.region,
        witnesses=words.witnesses,
        notes=position.candidates(cells, ALL_DIGITS),
        evidence=() if plain else step.evidence,
        answer=step.places.digit if step.places else 0,
        removes=step.removes,
        links=step.links,
        target=(step.places or step.removes[0]).cell,
    )
    hint = Hint(words.where, words.why, words.done, drawing, step.places, already_out)
    return HintGiven(hint, step.technique.key, words.pages)
