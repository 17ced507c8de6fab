"""Reading puzzles from photos, screenshots and PDFs. It knows nothing of Qt."""
