"""Deities, after Steven Fletcher's system draft: a small 4X of good and evil civilizations."""
