"""Offers, and the pacts and trades that come of them."""
