"""A declared attack, from its first step to what it earns (6.1.4 to 6.7)."""
