"""A strict reader for each format that has a name."""
