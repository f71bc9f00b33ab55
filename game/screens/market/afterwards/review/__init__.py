"""The review: its overview, the game turn by turn, finding the better move, and both moves played on."""
