"""Battle by ranks, bombardment and assassination."""
