"""The Voyage: its chart, a port before the game, and the crew."""
