"""A module or package for each screen or large dialog. Only the navigator moves between screens."""
