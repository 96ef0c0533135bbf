"""What tests are written with: the simulated server, and ways to play on it."""
