"""The state of the players' interaction. It does no painting, and survives a change of theme."""
