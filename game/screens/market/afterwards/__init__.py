"""After the game: the result, the replay and the review."""
