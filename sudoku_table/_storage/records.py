"""Each player's record, added up from the finished games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.setup import Player
from sudoku_table._storage.library import Library, Listing, Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.summary import Summary, summarise
from sudoku_table._sudoku.levels import Level

Result = Literal["won", "drawn", "lost"]


@dataclass
class Totals:
    """One player's totals at one game. `judged` counts the moves that have a right answer."""

    results: Counter[Result] = field(default_factory=Counter)
    moves: int = 0
    judged: int = 0
    right: int = 0
    time: int = 0


@dataclass
class PlayerRecord:
    """One player's results over all their games.

    `against` is keyed by game and opponent. `solved` holds solving times, keyed by board side,
    level and whether there was help.
    """

    player: Player
    games: defaultdict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))
    against: defaultdict[tuple[str, Player], Counter[Result]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    solved: defaultdict[tuple[int, Level | None, bool], list[int]] = field(
        default_factory=lambda: defaultdict(list)
    )


def games_in(library: Library, shelf: Shelf) -> list[Listing]:
    """The games on a shelf.

    An old summary of a stopped game lacks `equal_turns`, so that is worked out and saved.
    """

    def brought_up_to_date(listing: Listing) -> Listing:
        old = listing.summary
        with suppress(SudokuTableError):
            if (
                old
                and old.stopped
                and old.equal_turns is None
                and (game := library.load(listing.key))
            ):
                new = replace(old, equal_turns=summarise(restore(game, lambda: 0)).equal_turns)
                listing = listing._replace(summary=new)
                library.replace_summary(listing.key, new)
        return listing

    return list(map(brought_up_to_date, library.listings(shelf)))


def counted(games: Sequence[Summary]) -> list[Summary]:
    """The games that count towards the records. `games` and the result are newest first.

    It leaves out a game that was stopped with the turns unequal, and a puzzle solved by somebody
    who had already seen it solved.
    """
    kept, seen = [], set[tuple[str, str]]()
    for game in reversed(games):
        solvers = {(name.casefold(), game.board) for name in game.players}
        again = len(game.players) == 1 and solvers <= seen
        if game.outcome and not again and (game.equal_turns or not game.stopped):
            kept.append(game)
        if game.solved:
            seen |= solvers
    return kept[::-1]


def records(games: Sequence[Summary]) -> dict[str, PlayerRecord]:
    """Each player's record by key, the most recent first, under the latest spelling of the name."""
    players: dict[str, PlayerRecord] = {}
    for game in counted(games):
        for player in game.seated:
            if player.key not in players:
                players[player.key] = PlayerRecord(player)
        seated = [players[player.key] for player in game.seated]
        for seat, (record, effort) in enumerate(zip(seated, game.efforts, strict=False)):
            totals = record.games[game.mode]
            totals.results[result_for(game, seat)] += 1
            totals.moves += effort.moves
            totals.time += effort.time
            if effort.right is not None:
                totals.judged += effort.moves
                totals.right += effort.right
            for other, rival in enumerate(seated if game.is_contest else ()):
                if rival is not record and (result := result_between(game, seat, other)):
                    record.against[game.mode, rival.player][result] += 1
            if len(seated) == 1 and game.winners:
                helped = game.hints > 0 or game.head_start
                record.solved[game.geometry.side, game.level, helped].append(game.time)
    return players


def result_for(game: Summary, seat: int) -> Result:
    if not game.winners:
        return "drawn"
    return "won" if seat in game.winners else "lost"


def result_between(game: Summary, seat: int, other: int) -> Result | None:
    """The result for `seat` against `other`, or None if a third player beat them both."""
    ours, theirs = result_for(game, seat), result_for(game, other)
    if ours != theirs:
        return ours
    return None if ours == "lost" else "drawn"
