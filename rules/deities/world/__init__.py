"""What the world is made of, and who may know what about it."""
