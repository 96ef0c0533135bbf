"""Tables: generated fairly, or read from text."""
