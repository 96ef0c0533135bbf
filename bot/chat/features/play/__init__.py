"""What players and moderators do in a running game."""
