"""The scene that shows the model: the board, the disks and the pieces."""
