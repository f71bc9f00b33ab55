"""The eight rival Guilds: their rules, and who they are."""
