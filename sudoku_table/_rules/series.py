"""Rematches, and series in which each player starts equally often."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.options import CardOption, Toggle, Value
from sudoku_table._rules.outcome import Outcome, Score, top_seats
from sudoku_table._rules.setup import Choices, Setup, scores_in_words
from sudoku_table._rules.view import Contest, Standing, View
from sudoku_table._sudoku.pack import PACK_SIZE
from sudoku_table._text import later, listed, sentences, tr


class _Words(NamedTuple):
    """The texts that differ between a series and a match."""

    status: str
    won: str
    shared: str
    summary: str
    offer: str
    given_up: str


SERIES_WORDS = {
    "series": _Words(
        #: Under a player's total.
        later("in the series"),
        later("{name} wins the series"),
        #: {name} is two or more players.
        later("{name} share the series"),
        later("This game: {result}. The whole series: {totals}."),
        later("Make it a series"),
        later("Resigning gives up the whole series."),
    ),
    "match": _Words(
        #: Under a player's total.
        later("in the match"),
        later("{name} wins the match"),
        #: {name} is two or more players.
        later("{name} share the match"),
        later("This game: {result}. The whole match: {totals}."),
        later("Make it a match"),
        later("Resigning gives up the whole match."),
    ),
}


class SeriesTable(Struct, frozen=True):
    """The standings of a series. `leaders` never includes a player who has resigned a game."""

    length: int
    played: int
    totals: tuple[Score, ...]
    leaders: tuple[int, ...]
    finished: bool


def series_table(info: ModeInfo, setup: Setup, outcome: Outcome | None) -> SeriesTable | None:
    """The running table, with this game if it is over; None for a single game."""
    starts_each = setup.number(info.series_option) if info.series_option else 0
    if not starts_each:
        return None
    length = starts_each * len(setup.players)
    games = (*setup.choices.earlier, outcome) if outcome else setup.choices.earlier
    totals = tuple(sum(game.scores[seat] for game in games) for seat in setup.seats)
    resigned = sorted({seat for game in games for seat in game.resigned})
    if len(resigned) == len(setup.players):
        resigned = list(games[-1].resigned)
    finished = len(games) == length or len(resigned) == len(setup.players) - 1
    return SeriesTable(length, len(games), totals, top_seats(totals, resigned), finished)


def with_series(info: ModeInfo, setup: Setup, view: View) -> View:
    """Add the standings to a view before or after a game. A finished series gets the headline."""
    table = series_table(info, setup, view.outcome)
    if table is None or not (view.outcome or (table.played and not view.turn and view.covered)):
        return view
    totals = scores_in_words(setup, table.totals)
    if not table.finished:
        standing = tr(
            "After game {played} of {length}: {totals}.",
            played=table.played,
            length=table.length,
            totals=totals,
        )
        return replace(view, prompt=sentences(view.prompt, standing))
    words = SERIES_WORDS[info.series_name]
    leaders = listed(map(setup.name, table.leaders))
    seats = (
        replace(
            seat,
            standing=Standing.WINNER if n in table.leaders else Standing.WAITING,
            status=tr(words.status),
            series_total=table.totals[n],
        )
        for n, seat in enumerate(view.find(Contest).seats)
    )
    return replace(
        view,
        headline=tr(words.won if len(table.leaders) == 1 else words.shared, name=leaders),
        prompt=tr(words.summary, result=view.headline, totals=totals),
        part=replace(view.find(Contest), seats=tuple(seats)),
    )


def card_keys(info: ModeInfo) -> list[str]:
    return [option.key for option in info.options if isinstance(option, CardOption)]


def with_the_next_card(info: ModeInfo, played: dict[str, Value]) -> dict[str, Value]:
    """The options with each numbered card moved on by one, since its solution has been seen."""
    options = dict(played)
    for key in card_keys(info):
        if isinstance(number := options[key], int):
            options[key] = number % PACK_SIZE + 1
    return options


def next_game(info: ModeInfo, setup: Setup, outcome: Outcome, as_series: bool = False) -> Choices:
    """The choices for the next game of the series, or else for a rematch.

    `as_series` turns the single game just played into the first of a series.
    """
    options = with_the_next_card(info, setup.choices.options)
    for option in info.options:
        if as_series and option.key == info.series_option:
            options[option.key] = True if isinstance(option, Toggle) else 1
    table = series_table(info, setup, outcome)
    goes_on = as_series or (table is not None and not table.finished)
    return replace(
        setup.choices,
        first=(setup.choices.first + 1) % len(setup.players),
        options=options,
        puzzle=None,
        earlier=(*setup.choices.earlier, outcome) if goes_on else (),
    )
