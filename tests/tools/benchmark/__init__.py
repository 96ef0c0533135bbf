"""Time all that the bot and `warpost` can be asked to do: `make benchmark`."""
