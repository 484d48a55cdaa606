"""What the store keeps in each field of a table, and how it is turned into bytes."""
