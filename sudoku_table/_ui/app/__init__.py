"""Start-up, the window, and the navigator that leads from screen to screen."""
