"""Messages, with no language in them."""
