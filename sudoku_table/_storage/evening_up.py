"""Offering to even up a rematch when the same player keeps losing."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.options import Allowance, Option, SeatOption, allowance_of
from sudoku_table._rules.setup import EVEN_OPPONENT, Choices, Player
from sudoku_table._rules.wording import duration
from sudoku_table._storage.ratings import terms_of
from sudoku_table._storage.rivalry import rivalry_of
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._storage.summary import Summary
from sudoku_table._text import tr

_LOSSES_IN_A_ROW = 3
_LEAST_HEAD_START = 2


class EveningUp(NamedTuple):
    """An offer to help the player in `seat`. `choices` are the rematch's, with the offer applied.

    With an `option`, that player gets `value` for it. With only a `value`, they get that many
    seconds. With neither, the even opponent takes the other seat.
    """

    words: str
    choices: Choices
    seat: int
    option: Option | None = None
    value: int = 0


def evening_up(
    file: SettingsFile, info: ModeInfo, rematch: Choices, history: Sequence[Summary]
) -> EveningUp | None:
    """The offer to make for this rematch, if any.

    Only losses on the rematch's own terms count, so each offer is tried before the next is made.
    """
    players = rematch.players
    latest = rivalry_of(players, history).at(info.key).meetings[:_LOSSES_IN_A_ROW]
    winners = {each.winner for each in latest}
    if len(latest) < _LOSSES_IN_A_ROW or winners not in ({0}, {1}) or rematch.earlier:
        return None
    seat = int(winners == {0})
    loser, terms = players[seat], terms_of(info, players[seat], rematch.options, seat)
    for game, *_ in latest:
        sat = [each.key for each in game.seated].index(loser.key)
        if terms_of(info, game.seated[sat], game.options, sat) != terms:
            return None
    said_no = {(game, *sorted(pair)) for game, *pair in file.settings.no_evening_up}
    if loser.strength or players[1 - seat].is_even or _pair(info, rematch) in said_no:
        return None
    margin = mean(float(each.scores[1 - seat] - each.scores[seat]) for each in latest)
    return next(_offers(info, rematch, seat, margin), None)


def accept(file: SettingsFile, info: ModeInfo, offer: EveningUp) -> None:
    """Save an accepted offer for later games, if these players are in the saved set-up."""
    seating, key = Seating(file, info), offer.choices.players[offer.seat].key
    seats = [seat for seat, each in enumerate(seating.players) if each.key == key]
    if len(seating.players) != 2:
        return
    for seat in seats:
        if offer.option:
            seating.give(seat, offer.option, offer.value)
        elif offer.value:
            seating.set_time(seat, offer.value)
        elif seating.players[1 - seat].strength:
            seating.seat(1 - seat, EVEN_OPPONENT)


def decline(file: SettingsFile, info: ModeInfo, rematch: Choices) -> None:
    """Record that these two players must not be asked again at this game."""
    file.change(no_evening_up=(*file.settings.no_evening_up, _pair(info, rematch)))


def _pair(info: ModeInfo, choices: Choices) -> tuple[str, ...]:
    return info.key, *sorted(each.key for each in choices.players)


def _offers(info: ModeInfo, rematch: Choices, seat: int, margin: float) -> Iterator[EveningUp]:
    """The possible offers, best first."""
    options, loser = rematch.options, rematch.players[seat]

    def with_player(at: int, player: Player) -> Choices:
        players = (player if each == at else rematch.players[each] for each in (0, 1))
        return replace(rematch, players=tuple(players))

    if rematch.players[1 - seat].strength:
        echo = Player(EVEN_OPPONENT, rematch.players[1 - seat].seconds)
        words = tr("Play {name} instead? It matches your strength.", name=echo.short_name)
        yield EveningUp(words, with_player(1 - seat, echo), seat)
    for option in info.options:
        if isinstance(option, SeatOption) and option.offer_text and options[option.key] is None:
            if option.implies.items() <= options.items():
                given = replace(rematch, options=options | {option.key: seat})
                yield EveningUp(
                    tr(option.offer_text, name=loser.short_name), given, seat, option, 1
                )
        elif isinstance(option, Allowance) and option.offer_text:
            own = [allowance_of(options[option.key], each) for each in (0, 1)]
            # A shared allowance is a limit, where 0 means no limit. Any other is points.
            more = int(own[seat] > 0) if option.shared else max(_LEAST_HEAD_START, round(margin))
            if more and own[seat] < option.high:
                own[seat] = min(option.high, own[seat] + more)
                given = replace(rematch, options=options | {option.key: "{},{}".format(*own)})
                words = tr(option.offer_text, name=loser.short_name, number=own[seat])
                yield EveningUp(words, given, seat, option, own[seat])
    if info.timing and loser.seconds:
        for seconds in (each for each in info.timing.presets if each >= 1.5 * loser.seconds):
            time = tr(info.timing.wording, time=duration(seconds))
            words = tr("Give {name} {time}?", name=loser.short_name, time=time)
            longer = with_player(seat, replace(loser, seconds=seconds))
            yield EveningUp(words, longer, seat, value=seconds)
