"""Saved games and records, as one score pad."""
