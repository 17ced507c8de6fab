"""One module for each screen or large dialog. None of them knows another."""
