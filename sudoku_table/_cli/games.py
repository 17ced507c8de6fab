"""`sudoku-table games`: list the saved games."""

import argparse
import sys
from datetime import datetime

from sudoku_table._cli.output import for_a_table, print_json
from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.wording import counted, points
from sudoku_table._storage.files import library_path
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.summary import Summary
from sudoku_table._text import listed


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    library = Library(library_path(), read_only=True)
    try:
        listings = library.listings(Shelf.ALL)
    except SudokuTableError as error:
        raise SudokuTableError(f"The games in {library.path} cannot be listed: {error}.") from error
    finally:
        library.close()
    if not arguments.json:
        print(_row("Last played", "Game", "State", "Players") if listings else "No saved games.")
    for _, played, game, _ in listings:
        if game:
            when = datetime.fromtimestamp(played // 1000).astimezone()
            if arguments.json:
                print_json(_fields(game, when))
            else:
                print(_as_row(game, when))
    if damaged := sum(each.summary is None for each in listings):
        print(f"sudoku-table: {counted(damaged, 'damaged game')} left out.", file=sys.stderr)
    return 0


def _fields(game: Summary, played: datetime) -> dict[str, object]:
    exact = game.outcome.restored().scores if game.outcome else ()
    return {
        "mode": game.mode,
        "players": game.players,
        "board": game.board,
        "finished": game.outcome is not None,
        "scores": [int(score) if score.denominator == 1 else float(score) for score in exact]
        or None,
        "winners": [game.players[seat] for seat in game.winners],
        "played": played,
    }


def _as_row(game: Summary, played: datetime) -> str:
    names = list(map(for_a_table, game.players))
    state, players = f"{game.board.count('.')} to go", ", ".join(names)
    if game.outcome:
        scores = map(points, game.outcome.restored().scores)
        state, players = "finished", ", ".join(map("{} {}".format, names, scores))
        if len(game.players) > 1:
            winners = [names[seat] for seat in game.winners]
            players += f" (won by {listed(winners)})" if winners else " (a draw)"
    return _row(f"{played:%Y-%m-%d %H:%M}", game.mode, state, players)


def _row(played: str, mode: str, state: str, players: str) -> str:
    return f"{played:<16}  {mode:<9}  {state:<8}  {players}"
