"""Guilds vs Houses with a real box: people name the cards, and the screen says what to move."""
