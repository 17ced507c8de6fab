"""The puzzle of each day, and the times that it took."""
