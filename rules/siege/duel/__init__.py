"""Mode `duel`: two armies, mustered in secret, and one or three battles with no board."""
