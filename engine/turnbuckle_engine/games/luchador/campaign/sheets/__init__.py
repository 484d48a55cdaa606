"""Reading a sheet: how its numbers begin, what they come to and what they cost."""
