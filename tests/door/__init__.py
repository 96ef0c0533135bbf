"""The hub, and direct messages."""
