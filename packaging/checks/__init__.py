"""Checks of the wheel and the bundles. Each is run as a module, from packaging/."""
