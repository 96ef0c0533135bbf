"""The real bot on the simulator, with restarts, races and failures."""
