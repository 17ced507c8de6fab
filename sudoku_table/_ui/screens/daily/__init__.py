"""The daily puzzle's screen, with its calendar and its chart of solving times."""
