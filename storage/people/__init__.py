"""What is kept of a person outside their tables."""
