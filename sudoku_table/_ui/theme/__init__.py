"""What a theme is: named colours and sizes, and the things that it can paint."""
