"""Measuring the odds on the buttons of a war and a Campaign: how true they are, and how quick."""
