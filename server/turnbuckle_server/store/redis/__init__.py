"""Tables in Redis, for any number of processes."""
