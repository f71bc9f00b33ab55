"""The typefaces that stand in for letters that the game's own lack."""
