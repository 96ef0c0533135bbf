"""Reading what people type and save: names, lists, coordinates and files."""
