"""What a child knows, and what to ask next."""
