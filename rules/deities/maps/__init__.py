"""Maps: generated fairly, or read from text."""
