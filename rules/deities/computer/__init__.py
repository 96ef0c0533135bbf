"""The computer player. It decides one order at a time, from its view alone."""
