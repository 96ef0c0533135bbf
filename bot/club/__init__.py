"""A whole server's play, for any game and without Discord: settings, the queue and leagues."""
