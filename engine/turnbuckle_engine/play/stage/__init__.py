"""Scenes and pieces, and how rules measure and move them."""
