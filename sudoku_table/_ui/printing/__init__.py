"""Painting and printing pages, as vectors in black on white whatever the window's theme."""
