"""Everything that is saved between runs: games, drafts and settings."""
