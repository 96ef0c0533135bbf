"""Deities in pictures and words."""
