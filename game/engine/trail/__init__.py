"""Gem Trail."""
