"""Reading other programs' puzzles. Every form is recognised by its content."""
