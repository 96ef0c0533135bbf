"""How a command gives up."""


class Failure(Exception):
    """The message is one plain sentence that names the cause."""
