"""Reviews, which must find the blunders that are planted."""
