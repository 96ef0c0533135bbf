"""The table service: lobbies, turns and delivery, for any game and without Discord."""
