"""A home for the child's animal, and the stall where the gems that they win buy things for it."""
