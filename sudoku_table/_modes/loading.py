"""Loading a game's rules only when it is played, since the home screen needs just its `INFO`."""

import sys
from collections.abc import Callable
from importlib import import_module

_USUAL = {"play": ("deal", "start", "apply", "deadline", "outcome"), "showing": ("view",)}


def loaded_later(package: str, **more: tuple[str, ...]) -> Callable[[str], object]:
    """A package's `__getattr__`. `more` names further modules in it, with what each provides."""
    homes = {name: module for module, names in (_USUAL | more).items() for name in names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        # All at once, for `isinstance` with a protocol does not look here.
        found = {each: getattr(import_module(f".{homes[each]}", package), each) for each in homes}
        vars(sys.modules[package]).update(found)
        return found[name]

    return load
