"""Checks that the GM calls for, in or out of a fight (2, 5)."""
