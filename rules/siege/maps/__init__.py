"""The boards of a war: generated fairly, or read from text."""
