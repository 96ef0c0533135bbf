"""Siege, after Darrell Hardy's *Spider Siege*: battles fought by assigning dice."""
