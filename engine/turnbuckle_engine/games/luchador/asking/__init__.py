"""Our policy, not the book's: when a player is asked about a die, and what is offered."""
