"""Rating people, so that the even opponent can match them.

Each person has a level at each game: the computer strength that matches them, given the usual time.
A win raises it by a step and a loss lowers it. The steps shrink as wins and losses alternate.
Nothing is stored, so a level follows the library when games are deleted or players merged.
"""

from collections.abc import Mapping, Sequence
from math import ceil, exp, log
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._rules.mode import NO_CLOCK, ModeInfo
from sudoku_table._rules.options import Allowance, SeatOption, Value, allowance_of
from sudoku_table._rules.preparing import on_a_board
from sudoku_table._rules.setup import STRONGEST, USUAL_STRENGTH, WEAKEST, Choices, Player
from sudoku_table._storage.records import counted, result_between
from sudoku_table._storage.summary import Summary
from sudoku_table._sudoku.grid import CLASSIC


class Scale(NamedTuple):
    """How one game is rated.

    `pace` is how much speed counts against accuracy, from 0 to 1, as measured with `simulate`. In a
    `race`, twice the time is as good as twice the pace. There a level can go outside the range of
    strengths, and the computer's time makes up the difference.
    """

    least_step: float
    pace: float
    race: bool = False


_SCALES = {"vorderman": Scale(0.1, 0.9, True), "green": Scale(0.3, 0.4), "kling": Scale(0.3, 0.3)}
_OTHER_SCALE = Scale(0.3, 0)
LARGEST_STEP = 0.5
_BEYOND_THE_STRENGTHS = 4
# Each strength is this much quicker than the last, as a logarithm.
_PER_STRENGTH = log(skill_at(1).pace / skill_at(5).pace) / 4
# Few people use all of a very long turn.
_MOST_TIME_FACTOR = 4
_WORTH = {"handicap": 0.6, "head-start": 0.03}
_RECENT_GAMES, _FEWEST_MOVES = 10, 5
_SLIPS_TO_TRUST = 1.5


class Terms(NamedTuple):
    """One seat's time and its own options."""

    seconds: int
    options: tuple[tuple[str, int], ...]


class Rung(NamedTuple):
    """A level and its step size. `run` counts the latest wins in a row or, if negative, losses."""

    level: float
    step: float = LARGEST_STEP
    run: int = 0


def terms_of(info: ModeInfo, player: Player, options: Mapping[str, Value], seat: int) -> Terms:
    own = []
    for option in info.options:
        value = options.get(option.key, option.default)
        if isinstance(option, Allowance):
            own.append((option.key, allowance_of(value, seat)))
        elif isinstance(option, SeatOption):
            own.append((option.key, int(value == seat)))
    return Terms(_usual_time(info) if player.seconds is None else player.seconds, tuple(own))


class Rating:
    """One person's rating at one game and board size, with a level for each set of `Terms`.

    `history` is newest first. A game in which a move was undone by agreement is not rated.
    """

    def __init__(
        self, history: Sequence[Summary], mode: str, person: Player, side: int = CLASSIC.side
    ) -> None:
        self._info, self._scale = (
            on_a_board(MODES[mode].INFO, side),
            _SCALES.get(mode, _OTHER_SCALE),
        )
        self._levels: dict[Terms, Rung] = {}
        self._before: list[tuple[Summary, int]] = []
        for game in reversed(counted(history)):
            seats = {each.key: seat for seat, each in enumerate(game.seated)}
            if (seat := seats.get(person.key)) is None or game.geometry.side != side:
                continue
            if game.mode == mode and any(each.strength for each in game.seated):
                self._rate_game(game, seat)
            elif not self._levels:
                self._before.append((game, seat))

    def on(self, terms: Terms) -> Rung:
        """The level on these terms. New terms start from the latest level, adjusted for them."""
        if terms in self._levels:
            return self._levels[terms]
        latest = next(reversed(self._levels), None)
        usual = (
            self._levels[latest].level - self._advantage(latest) if latest else self._first_guess()
        )
        level = usual + self._advantage(terms)
        if self._scale.race and (limit := dict(terms.options).get("disks")):
            # Pace beyond what fills the limit is of no use.
            enough = 1000 * _usual_time(self._info) / limit
            level = min(level, 1 + _strength_for(enough, skill_at(1).pace, skill_at(5).pace))
        return Rung(self._clamped(level))

    def _rate_game(self, game: Summary, seat: int) -> None:
        terms = terms_of(self._info, game.seated[seat], game.options, seat)
        now = self.on(terms)
        for other, rival in enumerate(game.seated):
            result = (
                result_between(game, seat, other) if rival.strength and not game.slips else None
            )
            direction = {"won": 1, "lost": -1}.get(result or "", 0)
            faced = (rival.strength or 0) + _time_advantage(self._info, rival.seconds)
            # Beating a much weaker computer says nothing, and nor does losing to a much stronger.
            if direction and (faced - now.level) * direction > -LARGEST_STEP:
                now = self._stepped(now, direction)
                break
        self._levels.pop(terms, None)
        self._levels[terms] = now

    def _stepped(self, now: Rung, direction: int) -> Rung:
        run = now.run + direction if now.run * direction >= 0 else direction
        change = 0.5 if now.run * direction < 0 else 1.5 if abs(run) > 2 else 1
        step = min(LARGEST_STEP, max(self._scale.least_step, ceil(10 * now.step * change) / 10))
        return Rung(self._clamped(now.level + direction * step), step, run)

    def _clamped(self, level: float) -> float:
        beyond = _BEYOND_THE_STRENGTHS if self._scale.race else 0
        return min(STRONGEST + beyond, max(WEAKEST - beyond, level))

    def _advantage(self, terms: Terms) -> float:
        """The advantage that the terms give, in units of computer strength."""
        if not self._scale.race:
            return 0
        most = _MOST_TIME_FACTOR * _usual_time(self._info)
        time = _time_advantage(self._info, min(most, terms.seconds or most))
        return time + sum(_WORTH.get(key, 0) * value for key, value in terms.options)

    def _first_guess(self) -> float:
        """A starting level, from the person's latest unaided games of any kind on a puzzle."""
        efforts = [
            game.efforts[seat]
            for game, seat in self._before
            if game.efforts[seat].right is not None and not (game.hints or game.head_start)
        ][-_RECENT_GAMES:]
        moves = sum(each.moves for each in efforts)
        if moves < _FEWEST_MOVES or not self._info.takes_puzzle:
            return USUAL_STRENGTH
        wrong = moves - sum(each.right or 0 for each in efforts)
        # A wrong number undoes a right one.
        pace = max(1, sum(each.time for each in efforts)) / max(1, moves - 2 * wrong)
        by_pace = _strength_for(pace, skill_at(1).pace, skill_at(5).pace)
        # A few moves say little about accuracy, so it starts from what is usual at that pace.
        slips = (wrong + _SLIPS_TO_TRUST) / (moves + _SLIPS_TO_TRUST / skill_at(by_pace).slips)
        by_slips = _strength_for(slips, skill_at(1).slips, skill_at(5).slips)
        return min(STRONGEST, max(WEAKEST, by_slips + self._scale.pace * (by_pace - by_slips)))


def with_even_opponents(info: ModeInfo, choices: Choices, history: Sequence[Summary]) -> Choices:
    """`choices` with each even opponent given a matching strength and a person's limits.

    A series keeps what it began with.
    """
    players = choices.players
    if choices.earlier or not any(each.is_even for each in players):
        return choices
    info = on_a_board(info, side := choices.geometry.side)
    people = [seat for seat, each in enumerate(players) if not each.strength]
    levels = [
        Rating(history, info.key, players[seat], side)
        .on(terms_of(info, players[seat], choices.options, seat))
        .level
        for seat in people
    ]
    options = dict(choices.options)
    for option in info.options:
        if isinstance(option, Allowance) and option.shared and people:
            seats = (people[0] if each.is_even else seat for seat, each in enumerate(players))
            each_seat = ",".join(str(allowance_of(options[option.key], seat)) for seat in seats)
            options[option.key] = option.checked(each_seat, [each.name for each in players])
    level = mean(levels or [USUAL_STRENGTH])
    matched = (_matched(info, each, level) if each.is_even else each for each in players)
    return replace(choices, players=tuple(matched), options=options)


def _matched(info: ModeInfo, opponent: Player, level: float) -> Player:
    seconds = opponent.seconds
    wanted = level - _time_advantage(info, seconds)
    strength = min(STRONGEST, max(WEAKEST, wanted))
    if seconds:
        seconds = max(1, round(seconds * exp(_PER_STRENGTH * (wanted - strength))))
    return replace(Player.computer(round(strength, 1), seconds), even=True)


def _is_a_race(info: ModeInfo) -> bool:
    return _SCALES.get(info.key, _OTHER_SCALE).race


def _usual_time(info: ModeInfo) -> int:
    return info.timing.default if info.timing else NO_CLOCK


def _time_advantage(info: ModeInfo, seconds: int | None) -> float:
    return log(seconds / _usual_time(info)) / _PER_STRENGTH if seconds and _is_a_race(info) else 0


def _strength_for(figure: float, at_1: float, at_5: float) -> float:
    return min(STRONGEST + 1, max(-2, 1 + 4 * log(figure / at_1) / log(at_5 / at_1)))
