"""The scene items that every table has."""
