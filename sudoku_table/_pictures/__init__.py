"""Reading puzzles from photos, screenshots and PDFs. Does not use Qt."""
