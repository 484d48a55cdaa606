"""What comes between fights: healing, and the end of a game night (7.1, 10, 12.1)."""
