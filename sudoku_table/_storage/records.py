"""Each player's record, added up from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from sudoku_table._rules.setup import Player
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grading import Level

Result = Literal["won", "drawn", "lost"]


@dataclass
class Totals:
    """One player at one game. Only moves that have a right answer are `judged`."""

    results: Counter[Result] = field(default_factory=Counter)
    moves: int = 0
    judged: int = 0
    right: int = 0
    time: int = 0


@dataclass
class PlayerRecord:
    """`against` is by game and opponent, and `solved` by level and whether hints were taken."""

    name: str
    games: defaultdict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))
    against: defaultdict[tuple[str, str], Counter[Result]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    solved: defaultdict[tuple[Level | None, bool], list[int]] = field(
        default_factory=lambda: defaultdict(list)
    )


def finished_games(library: Library) -> list[Summary]:
    """Newest first."""
    return [each.summary for each in library.listings(Shelf.FINISHED) if each.summary]


def records(games: Iterable[Summary]) -> list[PlayerRecord]:
    """People only, the latest first. Letter case does not count; the latest spelling is used."""
    players: dict[str, PlayerRecord] = {}
    for game in games:
        for name in game.players:
            if name.casefold() not in players:
                players[name.casefold()] = PlayerRecord(name)
        seated = [players[name.casefold()] for name in game.players]
        for seat, (record, effort) in enumerate(zip(seated, game.efforts, strict=False)):
            totals = record.games[game.mode]
            totals.results[result_for(game, seat)] += 1
            totals.moves += effort.moves
            totals.time += effort.time
            if effort.right is not None:
                totals.judged += effort.moves
                totals.right += effort.right
            for other, rival in enumerate(seated):
                if rival is not record and (result := result_between(game, seat, other)):
                    record.against[game.mode, rival.name][result] += 1
            if len(seated) == 1 and game.winners:
                record.solved[game.level, game.hints > 0 or game.head_start].append(game.time)
    return [record for record in players.values() if not Player(record.name).strength]


def result_for(game: Summary, seat: int) -> Result:
    if not game.winners:
        return "drawn"
    return "won" if seat in game.winners else "lost"


def result_between(game: Summary, seat: int, other: int) -> Result | None:
    """None where a third player beat them both."""
    ours, theirs = result_for(game, seat), result_for(game, other)
    if ours != theirs:
        return ours
    return None if ours == "lost" else "drawn"
