"""Gems & Guilds. The public surface is the command line and `game.engine`; every other module is private."""

__version__ = "1.3.1"
