"""What a child knows, and which question they are ready for."""
