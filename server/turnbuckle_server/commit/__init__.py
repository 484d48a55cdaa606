"""The tables that are open in this process, and the loop that commits their changes."""
