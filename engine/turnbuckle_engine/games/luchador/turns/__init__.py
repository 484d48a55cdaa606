"""The combat sequence (6.1): matches, turns, and each fighter's activation."""
