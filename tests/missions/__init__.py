"""Missions, with a line that wins each with three stars."""
