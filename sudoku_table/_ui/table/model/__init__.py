"""What the players are in the middle of. It has no paint in it, and outlives any change of look."""
