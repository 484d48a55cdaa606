"""Spending experience, and designing signature moves (11, 12.2)."""
