"""What lies on the table: the board, the disks and the pieces. It shows the model."""
