"""What an action took from outside, so that it can be run again."""
