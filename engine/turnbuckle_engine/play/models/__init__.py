"""The base classes of all data, and the refusal of bad data."""
