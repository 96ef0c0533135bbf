"""The commands, and the demo in Chromium if that is on the PATH."""
