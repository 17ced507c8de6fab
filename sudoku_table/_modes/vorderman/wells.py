"""A well, which is a cell of the board game: its disk, and who has a claim to each number."""

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.actions import IllegalAction
from sudoku_table._text import tr


class PlayedDisk(Struct, frozen=True):
    digit: int
    seat: int


class Well(Struct, frozen=True):
    """One cell of the board, with its disk and the disks that were taken out of it.

    `claims` are the disks that an opponent lifted and that have not been put back. `lifted` holds
    every disk that an opponent ever lifted. `before` is the well as this turn began, if it has been
    played in since.
    """

    disk: PlayedDisk | None = None
    locked: bool = False
    claims: frozenset[PlayedDisk] = frozenset()
    lifted: frozenset[PlayedDisk] = frozenset()
    before: "Well | None" = None

    def placed(self, digit: int, seat: int) -> "Well":
        self._check_unlocked()
        if self.disk and self.disk.digit == digit:
            if self.disk.seat == seat:
                raise IllegalAction(tr("That is in the cell already."))
            raise IllegalAction(tr("No stealing: to replace that disk, play a different number."))
        return replace(self._covered_by(digit, seat), before=self.before or self)

    def bought(self, digit: int, seat: int) -> "Well":
        already_right = self.disk is not None and self.disk.digit == digit
        return replace(self if already_right else self._covered_by(digit, seat), locked=True)

    def rubbed_out(self) -> "Well":
        self._check_unlocked()
        if self.before is None:
            raise IllegalAction(
                tr("That disk is from an earlier turn. Play another number to replace it.")
            )
        return self.before

    def settled(self) -> "Well":
        return replace(self, before=None) if self.before else self

    def _covered_by(self, digit: int, seat: int) -> "Well":
        taken = {self.disk} if self.disk and self.disk.seat != seat else set()
        disk = next(
            (claim for claim in self.claims if claim.digit == digit), PlayedDisk(digit, seat)
        )
        return Well(disk, claims=(self.claims | taken) - {disk}, lifted=self.lifted | taken)

    def _check_unlocked(self) -> None:
        if self.locked:
            raise IllegalAction(tr("That is a bonus number. It is right, and locked in place."))
