"""The order of a conflict: who declares, and when it resolves."""
