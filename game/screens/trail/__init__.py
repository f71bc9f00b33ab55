"""Gem Trail: a race along a numbered path, on which a child counts on."""
