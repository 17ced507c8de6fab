"""Forcing chains: suppose that a candidate is right, and follow the singles to a dead end."""

from collections.abc import Iterator

from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import (
    ALL_DIGITS,
    DIGITS_IN,
    Candidate,
    Consequence,
    Link,
    Position,
    Step,
    Technique,
    bit,
)

LONGEST = 12
"""The most numbers that a chain may force. A longer chain would amount to guessing."""


def forcing_chain(position: Position) -> Step | None:
    """Find the forcing chain with the fewest consequences.

    The last consequence is the dead end. Its digit is 0 if a cell has no candidate left; otherwise
    it is a digit that has no place in its unit.
    """
    trials = (_Trial(position, each).refutation() for each in position.all_candidates())
    best = min(filter(None, trials), key=lambda step: len(step.consequences), default=None)
    return best if best and len(best.consequences) <= LONGEST + 1 else None


class _Trial:
    """Follows one supposed candidate breadth first, recording what removed each candidate."""

    def __init__(self, position: Position, supposed: Candidate) -> None:
        self._start, self._supposed = position, supposed
        self._masks = position.masks.copy()
        self._taken_by: dict[Candidate, Candidate] = {}
        self._causes: dict[Candidate, list[Candidate]] = {}
        self._forced: dict[Candidate, Consequence] = {}

    def refutation(self) -> Step | None:
        queue = [self._supposed]
        for placed in queue:
            for consequence in self._after(placed):
                cell, digit = forced = consequence.forced
                if not self._masks[cell] & (digit and bit(digit)):
                    return self._step(consequence)
                if forced not in self._forced and forced != self._supposed:
                    self._causes[forced], self._forced[forced] = (
                        self._causes_of(consequence),
                        consequence,
                    )
                    queue.append(forced)
        return None

    def _after(self, placed: Candidate) -> Iterator[Consequence]:
        masks, geometry, (cell, digit) = self._masks, self._start.geometry, placed
        gone = [Candidate(cell, other) for other in DIGITS_IN[masks[cell]] if other != digit]
        gone += (
            Candidate(peer, digit)
            for peer in sorted(geometry.peers[cell])
            if masks[peer] & bit(digit)
        )
        for each in gone:
            masks[each.cell] ^= bit(each.digit)
            self._taken_by[each] = placed
        for other, lost in gone:
            if masks[other].bit_count() < 2:
                yield Consequence(Candidate(other, masks[other].bit_length()), None)
            for unit in geometry.units_of[other]:
                if len(places := [each for each in unit.cells if masks[each] & bit(lost)]) < 2:
                    yield Consequence(Candidate(places[0] if places else other, lost), unit)

    def _causes_of(self, consequence: Consequence) -> list[Candidate]:
        """The forced numbers that removed the alternatives to `consequence`, the latest last."""
        (cell, digit), unit = consequence
        rivals = self._rivals(cell, digit, unit)
        causes = {self._taken_by[each] for each in rivals if each in self._taken_by}
        return [each for each in (self._supposed, *self._forced) if each in causes]

    def _rivals(self, cell: int, digit: int, unit: Unit | None) -> tuple[Candidate, ...]:
        if unit:
            return self._start.candidates(unit.cells, bit(digit))
        return self._start.candidates((cell,), ALL_DIGITS)

    def _step(self, dead_end: Consequence) -> Step:
        needed = self._causes_of(dead_end)
        for forced in needed:
            needed += [cause for cause in self._causes.get(forced, ()) if cause not in needed]
        chain = [each for forced, each in self._forced.items() if forced in needed]
        links = tuple(Link(self._causes[each.forced][-1], each.forced, True) for each in chain)
        evidence = tuple(each.forced for each in chain)
        return Step(
            Technique.FORCING_CHAIN,
            (),
            evidence,
            None,
            (self._supposed,),
            links,
            (),
            (*chain, dead_end),
        )
