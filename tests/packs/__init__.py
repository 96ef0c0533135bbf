"""How packs are read, and that rules, panels, the computer and prices follow them."""
