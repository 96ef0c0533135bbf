"""Tables, with their moves and posts."""
