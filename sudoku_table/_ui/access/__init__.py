"""The table as screen readers meet it."""
