"""The Voyage: contracts, the ports that combine them, and how far people have sailed."""
