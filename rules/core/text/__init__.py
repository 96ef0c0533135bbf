"""Reading what people type, and the messages that they are shown."""
