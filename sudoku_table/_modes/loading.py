"""Loading a game's rules only when it is played, since the home screen needs just its `INFO`."""

import sys
from collections.abc import Callable
from importlib import import_module

_DEFAULT_MODULES = {"play": ("deal", "start", "apply", "deadline", "outcome"), "showing": ("view",)}


def loaded_later(package: str, **more: tuple[str, ...]) -> Callable[[str], object]:
    """Make a `__getattr__` that imports a game package's functions on first use.

    `more` maps further modules of the package to the names that they provide.
    """
    homes = {name: module for module, names in (_DEFAULT_MODULES | more).items() for name in names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        # Load them all now, since `isinstance` with a protocol does not call `__getattr__`.
        found = {each: getattr(import_module(f".{homes[each]}", package), each) for each in homes}
        vars(sys.modules[package]).update(found)
        return found[name]

    return load
