"""The Discord layer: commands and clicks in, messages out."""
