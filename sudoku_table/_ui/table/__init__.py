"""The table in play. It shows Views and sends actions, and never asks which game it is."""
