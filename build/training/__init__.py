"""The master bot's training: self-play in C, and a learner in PyTorch. The game ships neither."""
