"""Speech for a player who cannot see the screen. The children's recorded lines are in `game.voice`."""
