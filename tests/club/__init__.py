"""Threads, the queue, ratings and whole leagues, and the pairings of 2 to 64 players."""
