"""Replaying a finished game."""
