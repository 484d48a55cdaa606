"""Squads, and the standing orders that answer for the GM's fighters."""
