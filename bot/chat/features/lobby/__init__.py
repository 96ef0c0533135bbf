"""From opening a table to its start."""
