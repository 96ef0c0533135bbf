"""The long runs and the generators behind the Makefile's targets."""
