"""A puzzle in Discord: the duel's own panel, with the task and the verdict around it."""
