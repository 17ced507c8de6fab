"""The techniques by which people solve, a file for each family."""
