"""House rules: a file of data that is laid over a game's standard ruleset."""
