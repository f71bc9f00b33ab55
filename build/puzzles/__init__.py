"""Finding and proving the puzzles."""
