"""The reader's language: which one it is, and messages in it."""
