"""One record for each ability: its check, its effect, its flags and its words."""
