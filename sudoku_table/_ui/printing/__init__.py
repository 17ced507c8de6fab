"""Painting pages: vectors, black on white whatever the look of the window."""
