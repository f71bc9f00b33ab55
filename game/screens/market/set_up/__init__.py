"""Before the game: the seats, the rival and the deal."""
