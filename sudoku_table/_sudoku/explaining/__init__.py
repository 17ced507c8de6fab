"""Putting a step into words, with a file for each family of techniques."""
