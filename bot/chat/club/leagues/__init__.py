"""`/league`: its commands, buttons and posts."""
