"""A game's set-up: who is seated, and the way that they play. Every change is saved at once."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._rules.mode import NO_CLOCK, ModeInfo, Way
from sudoku_table._rules.options import Allowance, Option, SeatOption, Value, allowance_of
from sudoku_table._rules.preparing import checked, checked_player, on_a_board
from sudoku_table._rules.series import card_keys, with_the_next_card
from sudoku_table._rules.setup import Choices, Player, is_unnamed
from sudoku_table._storage.settings import Person, Rules, SavedSetup, SettingsFile
from sudoku_table._sudoku.grid import CLASSIC, SIDES
from sudoku_table._text import tr


def is_per_player(option: Option) -> bool:
    """True if the option belongs to one player, not to the whole table."""
    return isinstance(option, SeatOption) or (isinstance(option, Allowance) and not option.shared)


def _defaults(info: ModeInfo) -> dict[str, Value]:
    return {option.key: option.default for option in info.options}


def _side_in(options: Mapping[str, Value]) -> int:
    return Choices((), options=dict(options)).geometry.side


def _time_key(game: str, side: int) -> str:
    """The key of a person's time in the settings: one for each game and board size."""
    return game if side == CLASSIC.side else f"{game} {side}"


class Seating:
    """The saved set-up of one game.

    A computer keeps its seat in this game. The others go to whoever played last, at any game.
    """

    def __init__(self, file: SettingsFile, info: ModeInfo) -> None:
        self._file, self.info = file, info
        self._saved = saved = file.settings.setups.get(info.key, SavedSetup())
        try:
            self._saved = replace(saved, players=self._with_the_latest_people(saved.players))
            self._saved = replace(self._saved, options=self._checked(saved.options))
        except SudokuTableError as error:
            file.notice = tr("The remembered set-up could not be used. {cause}", cause=error)
            self._saved = SavedSetup(_defaults(info), players=self._with_the_latest_people(()))

    @property
    def usual(self) -> ModeInfo:
        """The game's `ModeInfo`, with the defaults for the chosen board size."""
        return on_a_board(self.info, _side_in(self._saved.options))

    @property
    def players(self) -> tuple[Player, ...]:
        """The seated players, each with their time."""
        return self.players_on(_side_in(self._saved.options))

    def players_on(self, side: int) -> tuple[Player, ...]:
        info = on_a_board(self.info, side)
        return tuple(
            checked_player(info, replace(each, seconds=self._seconds_for(each, side)))
            for each in self._saved.players
        )

    @property
    def rules(self) -> Rules:
        """The options and timing that apply to all players."""
        return Rules(self._saved.options, self._saved.timed)

    @property
    def choices(self) -> Choices:
        options = dict(self._saved.options)
        for option in self.info.options:
            own = [self.own_value(seat, option) for seat in range(len(self._saved.players))]
            if isinstance(option, Allowance):
                options[option.key] = ",".join(map(str, own))
            elif isinstance(option, SeatOption):
                possible = option.implies.items() <= options.items() and own.count(1) == 1
                options[option.key] = own.index(1) if possible else None
        return checked(self.info, Choices(self.players, self._saved.first, options))

    # The way to play.

    @property
    def way(self) -> Way | None:
        """The named way to play that matches the rules, or None if they are custom."""
        now = self._way_defining(self.rules)
        return next((each for each in self.info.ways if self._rules_of(each) == now), None)

    @property
    def own_rules(self) -> Rules | None:
        return self._saved.own if self.way or not self.info.ways else self._way_defining(self.rules)

    @property
    def extras(self) -> dict[str, Value]:
        """The non-default options that are independent of the way to play, such as the level."""
        way = self._way_defining(self.rules).options
        return {
            option.key: value
            for option in self.usual.options
            if (value := self._saved.options[option.key]) != option.default
            and not (option.key in way or is_per_player(option))
        }

    def choose_way(self, way: Way | Rules) -> None:
        rules = self._rules_of(way) if isinstance(way, Way) else way
        self.change_rules(rules.options, rules.timed)

    def change_rules(
        self, options: Mapping[str, Value], timed: bool | None = None, first: int | None = None
    ) -> None:
        saved = self._saved
        self._save(
            options=self._checked(saved.options | dict(options)),
            timed=saved.timed if timed is None else timed,
            first=saved.first if first is None else first,
            own=self.own_rules,
        )

    # The players.

    def seat(self, seat: int, name: str) -> None:
        """Put a player in `seat`, swapping if they sit elsewhere. One past the end adds a seat."""
        player = Player(checked_player(self.info, Player(name)).name)
        players = [*self._saved.players, Player(self._unnamed(seat, self._saved.players))]
        players = players[: max(seat + 1, len(self._saved.players))]
        twin = (s for s, each in enumerate(players) if each.key == player.key and not each.strength)
        players[next(twin, seat)] = players[seat]
        players[seat] = player
        self._reseat(players, self._saved.first)

    def unseat(self, seat: int) -> None:
        players, first = list(self._saved.players), self._saved.first
        del players[seat]
        self._reseat(players, (first - (first > seat)) % len(players))

    def set_time(self, seat: int, seconds: int) -> None:
        player = self._saved.players[seat]
        if player.strength:
            self._change_computer(seat, seconds=seconds)
        else:
            key = _time_key(self.info.key, _side_in(self._saved.options))
            times = {game: each for game, each in self._person(seat).seconds.items() if game != key}
            self._file.change_people([player.name], seconds=times | {key: seconds})

    def set_strength(self, seat: int, name: str) -> None:
        self._change_computer(seat, name=name)

    def own_value(self, seat: int, option: Option) -> int:
        """A player's value of an option: their allowance, or 1 if a seat option is theirs."""
        shared = self._saved.options[option.key]
        if isinstance(option, Allowance):
            return self._person(seat).options.get(option.key, allowance_of(shared, seat))
        computer = self._saved.players[seat].strength
        return int(shared == seat) if computer else self._person(seat).options.get(option.key, 0)

    def give(self, seat: int, option: Option, value: int) -> None:
        """Set a player's value of an option. A seat option is taken away from the others."""
        values = {seat: value}
        if isinstance(option, SeatOption) and value:
            values = dict.fromkeys(range(len(self._saved.players)), 0) | values
            self.change_rules(option.implies)
        usual = self._saved.options[option.key] if isinstance(option, Allowance) else 0
        for each, number in values.items():
            if not self._saved.players[each].strength:
                own = {k: v for k, v in self._person(each).options.items() if k != option.key}
                if number != usual:
                    own[option.key] = number
                self._file.change_people([self._saved.players[each].name], options=own)
        if isinstance(option, SeatOption):
            computer = value and self._saved.players[seat].strength
            self.change_rules({option.key: seat if computer else None})

    def start(self) -> Choices:
        """Return the choices for a new game, and record these players as the latest to play."""
        choices = self.choices
        self._save()
        self._put_first(choices.players)
        self.pass_over_card(choices)
        return choices

    def pass_over_card(self, played: Choices) -> None:
        """Move on to the next numbered card, if the saved one has just been played."""
        options = self._saved.options
        taken = all(options[key] == played.options[key] for key in card_keys(self.info))
        if taken and (following := with_the_next_card(self.info, options)) != options:
            self._save(options=following)

    def _change_computer(self, seat: int, **changes: object) -> None:
        players = list(self._saved.players)
        players[seat] = replace(players[seat], **changes)
        self._save(players=tuple(players))

    def _person(self, seat: int) -> Person:
        return self._file.settings.person(self._saved.players[seat].name)

    def _seconds_for(self, player: Player, side: int) -> int | None:
        """A player's time. If a person chose none here, it is scaled from another game's."""
        timing = self.info.timing and self.info.timing.on(side)
        if not (timing and self._saved.timed):
            return NO_CLOCK
        chosen, key = (
            self._file.settings.person(player.name).seconds,
            _time_key(self.info.key, side),
        )
        if player.strength or key in chosen:
            return chosen.get(key, player.seconds)
        timings = {
            _time_key(game, each): mode.INFO.timing.on(each)
            for game, mode in MODES.items()
            for each in SIDES
            if mode.INFO.timing
        }
        for game, seconds in reversed(chosen.items()):
            other = timings.get(game)
            if other and other.default:
                wanted = seconds * timing.default / other.default
                presets = (each for each in timing.presets if bool(each) == bool(wanted))
                return min(presets, key=lambda each: abs(each - wanted), default=None)
        return None

    def _with_the_latest_people(self, saved: Sequence[Player]) -> tuple[Player, ...]:
        """Fill the people's seats with whoever played last.

        Those who stay keep their seats, and so their colours. A solo game keeps its saved player.
        """
        if self.info.alone and saved:
            return tuple(saved)
        seats = list(saved) or [Player("")] * self.info.seats[0]
        people = [seat for seat, each in enumerate(seats) if not each.strength]
        named = [Player(p.name) for p in self._file.settings.people if not is_unnamed(p.name)]
        latest = named[: len(people)]
        if joining := [each for each in latest if each.key not in (p.key for p in seats)]:
            for seat in people:
                if seats[seat].key not in (each.key for each in latest):
                    seats[seat] = joining.pop(0) if joining else Player("")
        for seat, player in enumerate(seats):
            seats[seat] = player if player.name else Player(self._unnamed(seat, seats))
        return tuple(seats)

    def _unnamed(self, seat: int, others: Sequence[Player]) -> str:
        names = (*self.info.seat_names[seat:], *self.info.seat_names)
        free = (name for name in names if name.casefold() not in (each.key for each in others))
        return next(free, "")

    def _reseat(self, players: list[Player], first: int) -> None:
        # An option that a computer had does not pass to whoever takes its seat.
        seats = {each.key: None for each in self.info.options if isinstance(each, SeatOption)}
        for seat, player in enumerate(players):
            if is_unnamed(player.name):
                players[seat] = Player(self._unnamed(seat, players[:seat]))
        self._save(players=tuple(players), first=first, options=self._saved.options | seats)
        self._put_first(players)

    def _put_first(self, players: Sequence[Player]) -> None:
        people = (each.name for each in players if not (each.strength or is_unnamed(each.name)))
        spelled = [replace(self._file.settings.person(name), name=name) for name in people]
        self._file.keep_people(spelled, first=not self.info.alone)

    def _checked(self, options: Mapping[str, Value]) -> dict[str, Value]:
        saved = self._saved
        unassigned = {each.key: None for each in self.info.options if isinstance(each, SeatOption)}
        shared = checked(self.info, Choices(saved.players, saved.first, dict(options) | unassigned))
        return shared.options | {key: options.get(key) for key in unassigned}

    def _way_defining(self, rules: Rules) -> Rules:
        """Only the rules that tell ways apart: options that some way names, and house rules."""
        named = {key for way in self.info.ways for key in way.options}
        options = {
            each.key: rules.options.get(each.key, each.default)
            for each in on_a_board(self.info, _side_in(rules.options)).options
            if each.key in named or (each.house_rule and not is_per_player(each))
        }
        return Rules(options, rules.timed)

    def _rules_of(self, way: Way) -> Rules:
        return self._way_defining(Rules(way.options, way.timed))

    def _save(self, **changes: object) -> None:
        self._saved = replace(self._saved, **changes)
        self._file.change(setups=self._file.settings.setups | {self.info.key: self._saved})
