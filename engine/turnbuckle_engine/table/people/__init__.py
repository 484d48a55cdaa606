"""Who is let in, and their seats."""
