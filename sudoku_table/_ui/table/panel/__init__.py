"""The real widgets beside the board: the message panel and the fixed buttons."""
