"""The screens of the window, and the sheets that are laid over them."""
