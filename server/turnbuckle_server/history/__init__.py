"""A table's stored changes: how they are written, and read back as fights and replays."""
