"""What units are worth beside what they cost, found by self-play."""
