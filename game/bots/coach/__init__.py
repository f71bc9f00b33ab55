"""Hints and the review: what to play, and why."""
