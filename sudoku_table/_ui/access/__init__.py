"""Playing without sight, and following the system's wishes."""
