"""The game table. It shows Views and sends actions, and never asks which game is being played."""
