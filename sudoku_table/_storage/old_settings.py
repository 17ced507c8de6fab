"""Reading settings of versions 1 to 4, in which times and handicaps belonged to seats."""

from typing import Any

import msgspec
from msgspec import Struct

from sudoku_table._rules.options import Value
from sudoku_table._rules.setup import Player

_VERSION = 5
_USUAL_TIMES = {"vorderman": 60, "green": 60, "kling": 300, "hidden": 0}


class _OldSetup(Struct):
    players: list[Player]
    first: int = 0
    options: dict[str, Value] = {}


class _OldSettings(Struct):
    version: int = 1
    large_print_together: bool | None = None
    names: list[str] = []
    sight: dict[str, dict[str, bool | None]] = {}
    zooms: dict[str, int] = {}
    setups: dict[str, _OldSetup] = {}


def upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    old = msgspec.convert(fields, _OldSettings)
    seated = (p.name for each in old.setups.values() for p in each.players if not p.strength)
    people: dict[str, dict[str, Any]] = {}
    # Aids and zooms were keyed by lower-case name, so they come last: other spellings are better.
    for name in (*old.names, *seated, *map(str.title, (*old.sight, *old.zooms))):
        if name := " ".join(name.split()):
            people.setdefault(name.casefold(), {"name": name, "seconds": {}, "options": {}})
    for key, person in people.items():
        # Aids applied only to contests, where they were off by default.
        aids = old.sight.get(key, {})
        person |= {aid: True for aid, on in aids.items() if on}
        if aids.get("large_print") is False and old.large_print_together:
            person["large_print"] = False
        person["zoom"] = old.zooms.get(key, 9)
    for mode, setup in old.setups.items():
        _move_seat_choices_to_people(mode, setup, people)
    for person in people.values():
        if all(seconds == _USUAL_TIMES.get(mode) for mode, seconds in person["seconds"].items()):
            person["seconds"] = {}
    # Before version 3 a final click was always confirmed if it came late, whatever was set.
    confirms = {"confirm_clicks": True} if old.version < 3 else {}
    setups = msgspec.to_builtins(old.setups)
    return fields | confirms | {"version": _VERSION, "people": [*people.values()], "setups": setups}


def _move_seat_choices_to_people(
    mode: str, setup: _OldSetup, people: dict[str, dict[str, Any]]
) -> None:
    for seat, player in enumerate(setup.players):
        if person := people.get(player.name.casefold()):
            if player.seconds is not None:
                person["seconds"][mode] = player.seconds
            if setup.options.get("handicap") == seat:
                person["options"]["handicap"] = 1
                setup.options["handicap"] = None
        # The even opponent inherited its seat's time by mistake, so that is dropped too.
        if person or player.is_even:
            setup.players[seat] = Player(player.name)
