"""The way in: the greeting, the hub, and all that its buttons lead to."""
