"""How one change to a table is made, and recorded for undo."""
